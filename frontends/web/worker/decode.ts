// From a file's bytes to its text.

export interface Decoded {
  text: string;
  /** The code page that was guessed, for those lines which are not UTF-8. */
  guessed?: string;
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });

function count(bytes: Uint8Array, test: (byte: number, index: number) => boolean): number {
  return bytes.reduce((sum, byte, index) => sum + Number(test(byte, index)), 0);
}

// Without a byte order mark, every other byte of the moves and punctuation is 0.
function kindOfUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 512);
  const even = count(start, (byte, index) => byte === 0 && index % 2 === 0);
  const odd = count(start, (byte, index) => byte === 0 && index % 2 === 1);
  if (odd > start.length / 16 + 4 * even) return "utf-16le";
  return even > start.length / 16 + 4 * odd ? "utf-16be" : undefined;
}

// Cyrillic fills whole words with high bytes, where accents come one at a time. Its two pages keep
// most letters in different places. Turkish has letters where Western has only Icelandic ones.
function guessCodePage(bytes: Uint8Array): string {
  const isHigh = (index: number) => (bytes[index] ?? 0) >= 0x80;
  const high = count(bytes, (_, index) => isHigh(index));
  if (4 * count(bytes, (_, i) => isHigh(i - 1) && isHigh(i) && isHigh(i + 1)) > high)
    return count(bytes, (byte) => byte >= 0x80 && byte < 0xb0) > high / 3
      ? "ibm866"
      : "windows-1251";
  const turkish = [0xd0, 0xdd, 0xde, 0xf0, 0xfd, 0xfe];
  return bytes.some((byte) => turkish.includes(byte)) ? "windows-1254" : "windows-1252";
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF8.decode(bytes);
  } catch {
    return undefined;
  }
}

function linesOf(bytes: Uint8Array): Uint8Array[] {
  const lines = [];
  for (let start = 0, end = 0; end < bytes.length;) {
    const byte = bytes[end++];
    if (byte !== 0x0a && byte !== 0x0d && end < bytes.length) continue;
    lines.push(bytes.subarray(start, end));
    start = end;
  }
  return lines;
}

/** Files that were joined have lines in UTF-8 and lines in a code page. */
export function decode(bytes: Uint8Array): Decoded {
  const wide = kindOfUtf16(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : asUtf8(bytes);
  if (text !== undefined) return { text };

  const lines = linesOf(bytes).map((line) => asUtf8(line) ?? line);
  const others = lines.filter((line) => typeof line !== "string").slice(0, 1000);
  const guessed = guessCodePage(
    Uint8Array.from(others.flatMap((line) => [...line.slice(0, 1000)])),
  );
  const page = new TextDecoder(guessed);
  return {
    text: lines.map((line) => (typeof line === "string" ? line : page.decode(line))).join(""),
    guessed: guessed.toUpperCase(),
  };
}
