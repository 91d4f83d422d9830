import type { Props } from "../app.ts";
import { CommandButton, type CommandName } from "../commands.tsx";

/** What the player is most likely to want next. */
function suggestions({ app, view }: Props): CommandName[] {
  const isFirstVisit = !app.state.settings.choices;
  if (view.variation) return ["return"];
  if (view.practice) return [];
  if (view.status.kind === "offer") return ["accept", "decline"];
  if (view.status.kind === "resume") return ["resume"];
  if (view.status.kind === "over" && app.room && app.can("rematch") && !app.state.ended)
    return ["rematch"];
  if (view.status.kind === "over") return view.review || app.state.ended ? [] : ["review"];
  if (isFirstVisit && !view.line.length && view.actions.includes("lesson")) return ["lesson"];
  return view.actions.includes("claim") ? ["claim"] : [];
}

export function Status({ app, view }: Props) {
  const { kind, title, detail } = view.status;
  const remark = app.state.sheet ? undefined : app.state.remark;
  const offered = remark?.refusal ? [] : suggestions({ app, view }); // its reason needs the room
  return (
    <div
      class="status"
      data-kind={remark?.refusal ? "refusal" : kind}
      data-quiet={!remark && !offered.length && !view.practice}
      data-tone={remark?.refusal ? undefined : view.practice?.tone}
    >
      <p>
        {remark?.refusal ? (
          <strong>{remark.text}</strong>
        ) : (
          <>
            {title && <strong>{title}</strong>} <span>{remark?.text ?? detail}</span>
          </>
        )}
      </p>
      {offered.map((name, i) => (
        <CommandButton key={name} app={app} name={name} class={i ? "button" : "button primary"} />
      ))}
    </div>
  );
}
