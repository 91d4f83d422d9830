// The C program, as TypeScript sees it. ../wasm/bridge.h says what each call does.

export type Pointer = number;
/** A file's bytes or text, by its path in the program's own file system. */
export type Files = Record<string, Uint8Array | string>;

/** All that a worker needs to have the same setup as another. */
export interface Installation {
  program: WebAssembly.Module;
  files: Files;
  configs: string[];
  language: string;
}

type Text = string | null;
type Flag = 0 | 1;

interface Calls {
  prepare(language: string): void;
  name_configs(paths: string): void;
  translate(text: string): Pointer;

  open(flags: string): Pointer;
  has_configs(host: Pointer): Flag;
  resume_at_start(host: Pointer, resumes: boolean): void;
  send(host: Pointer, request: string): Pointer;
  news(host: Pointer): Pointer;
  tick(host: Pointer): void;
  hear(host: Pointer, lane: number, report: Uint8Array, review: Pointer): void;
  job_failed(host: Pointer, lane: number, cause: string): void;
  autosave(host: Pointer): void;
  merge_progress(text: string, changes: string): Pointer;
  progress_failed(host: Pointer, cause: string): void;
  filed(host: Pointer, error: Text, path: Text, text: Text): void;

  play(
    host: Pointer,
    name: string,
    place: Uint8Array,
    variant: Pointer,
    remark: Text,
    stored: boolean,
    held: boolean,
    onBoard: boolean,
  ): Flag;
  describe_unfinished(host: Pointer): Pointer;
  list_stored(host: Pointer, name: string, id: string, moment: string): void;
  list_more(host: Pointer, name: string, size: number): Flag;
  listed(host: Pointer, source: number, done: boolean, error: Text): void;

  runner_new(): Pointer;
  runner_free(runner: Pointer): void;
  run(runner: Pointer, job: Uint8Array): void;
}

export interface HostImports {
  js_set_timer(seconds: number): void;
  js_start(lane: number, job: Pointer, size: number, network: Pointer): void;
  js_hurry(lane: number): void;
  js_cancel(lane: number): void;
  js_autosave(pdn: Pointer): Pointer;
  js_release(): void;
  js_file(
    task: number,
    path: Pointer,
    place: Pointer,
    placeSize: number,
    variant: Pointer,
    pdn: Pointer,
  ): void;
  js_list(source: number): void;
  js_fold(text: Pointer): Pointer;
  js_read(context: Pointer, text: Pointer, room: number): number;
  js_resumable(): Pointer;
  js_progress(): Pointer;
  js_change_progress(text: Pointer, changes: Pointer): void;
}

export interface RunnerImports {
  js_interrupted(): boolean;
  js_report(report: Pointer, size: number, review: Pointer, reviewSize: number): void;
}

type Emscripten = Record<`_web_${keyof Calls}`, (...values: unknown[]) => unknown> & {
  imports: HostImports | RunnerImports;
  HEAPU8: Uint8Array;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Files[string]): void;
    unlink(path: string): void;
  };
  UTF8ToString(text: Pointer): string;
  _malloc(size: number): Pointer;
  _free(memory: Pointer): void;
};

/** Emscripten's loader, which assemble.js puts before this code. */
declare function instantiate(settings: {
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): object;
}): Promise<Emscripten>;

export class Engine {
  private installed: string[] = [];

  private constructor(private readonly c: Emscripten) {}

  static async start(installation: Installation): Promise<Engine> {
    const c = await new Promise<Emscripten>((resolve, reject) => {
      instantiate({
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(installation.program, imports).then(done).catch(reject);
          return {};
        },
      }).then(resolve, reject);
    });
    const engine = new Engine(c);
    engine.install(installation);
    engine.call("prepare", installation.language);
    return engine;
  }

  /** The next setup that is loaded has these and no others. */
  install({ files, configs }: Installation) {
    for (const path of this.installed) this.c.FS.unlink(path);
    this.installed = Object.keys(files);
    this.write(files);
    this.call("name_configs", configs.join("\n"));
  }

  write(files: Files) {
    for (const [path, data] of Object.entries(files)) {
      this.c.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.c.FS.writeFile(path, data);
    }
  }

  serve(imports: HostImports | RunnerImports) {
    this.c.imports = imports;
  }

  /** Texts and bytes are lent for the length of the call. */
  call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) {
    const lent: Pointer[] = [];
    const words = values.map((value) => {
      if (typeof value !== "string" && !(value instanceof Uint8Array)) return Number(value);
      lent.push(this.give(value));
      return lent.at(-1);
    });
    const result = this.c[`_web_${name}`](...words);
    for (const memory of lent) this.c._free(memory);
    return result as ReturnType<Calls[Name]>;
  }

  /** A copy with a NUL after it, for C to free. */
  give(data: string | Uint8Array | undefined): Pointer {
    if (data === undefined) return 0;
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const memory = this.c._malloc(bytes.length + 1);
    if (!memory) throw new Error("out of memory");
    this.c.HEAPU8.set(bytes, memory);
    this.c.HEAPU8[memory + bytes.length] = 0;
    return memory;
  }

  /** Writes as many whole characters as there is room for. */
  fill(start: Pointer, room: number, text: string): TextEncoderEncodeIntoResult {
    return new TextEncoder().encodeInto(text, this.c.HEAPU8.subarray(start, start + room));
  }

  /** Reads a text and frees it. */
  take(text: Pointer): string {
    const copy = this.text(text);
    this.c._free(text);
    return copy;
  }

  /** "" for NULL. */
  text(text: Pointer): string {
    return this.c.UTF8ToString(text);
  }

  bytes(start: Pointer, size: number): Uint8Array {
    return this.c.HEAPU8.slice(start, start + size);
  }

  /** A sentence in the player's language, with `values` in place of its %s and %zu. */
  say(english: string, ...values: (string | number)[]): string {
    let next = 0;
    return this.take(this.call("translate", english)).replace(
      /%(?:(\d)\$)?(?:s|zu)/g,
      (_, place?: string) => String(values[place ? Number(place) - 1 : next++]),
    );
  }
}

export function causeOf(error: unknown): string {
  if (error instanceof Error) return error.message || error.name;
  return (error as { message?: string } | null)?.message ?? String(error);
}
