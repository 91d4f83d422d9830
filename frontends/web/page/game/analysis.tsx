import type { App } from "../app.ts";
import { IconButton } from "../controls.tsx";
import type { AnalysisView } from "../protocol.ts";
import { _ } from "../words.ts";

export function Analysis({ app, analysis }: { app: App; analysis: AnalysisView }) {
  return (
    <section class="card analysis" aria-label={_("Analysis")}>
      <div class="heading">
        <h2>{analysis.verdict ?? _("Analysing…")}</h2>
        {analysis.depth !== undefined && (
          <small data-running={analysis.running}>{_("Depth %d", analysis.depth)}</small>
        )}
        <IconButton
          icon="close"
          label={_("Close the analysis")}
          onClick={() => app.send("analyse", "off")}
        />
      </div>
      <div class="balance" style={{ "--white": analysis.white ?? 0.5 }} />
      <div class="lines">
        {analysis.lines.map(({ score, moves }, i) => (
          <button key={i} onClick={() => app.send("try", i + 1)}>
            <b>{score}</b> {moves}
          </button>
        ))}
      </div>
    </section>
  );
}
