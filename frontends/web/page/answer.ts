import { useEffect, useState } from "preact/hooks";
import type { App } from "./app.ts";
import type { Answers, Fields } from "./protocol.ts";

/** The latest answer to a query, which is asked again when `fields` or `version` changes. */
export function useAnswer<Q extends keyof Answers>(
  app: App,
  query: Q,
  fields: Fields = {},
  version?: string,
): Answers[Q] | undefined {
  const [answer, setAnswer] = useState<Answers[Q]>();
  useEffect(() => void app.ask(query, fields).then(setAnswer), [JSON.stringify(fields), version]);
  return answer;
}
