import type { Props } from "../app.ts";
import { Icon } from "../icons.tsx";
import { Dialog } from "../sheets/dialog.tsx";
import { Copyable } from "../sheets/share.tsx";
import { words } from "../words.ts";
import type { Presence } from "./room.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function standing({ line, seat, present, full }: Presence) {
  if (line === "closed") return "closed";
  if (line === "down" || !present) return "connecting";
  if (seat === undefined) return present.every(Boolean) ? "watching" : "playerAway";
  return present[1 - seat] ? "here" : full ? "away" : "awaited";
}

/** Who is in the room, in the place of the choice of an opponent. */
export function Company({ app, presence }: Props & { presence: Presence }) {
  const now = standing(presence);
  return (
    <div class="seats company" data-standing={now}>
      <p role="status">{words.elsewhere[now]}</p>
      {presence.link && (
        <button class="button" onClick={() => app.show({ name: "invitation" })}>
          <Icon name="share" />
          {words.elsewhere.invite}
        </button>
      )}
    </div>
  );
}

export function Invitation({ app, view }: Props) {
  const { link: url = "", full } = app.state.presence ?? {};
  // Closing the system's own sheet rejects its promise.
  const share = () => void navigator.share({ title: view.title, url }).catch(() => undefined);
  return (
    <Dialog
      app={app}
      title={words.elsewhere.title}
      footer={
        "share" in navigator && (
          <button class="button primary" onClick={share}>
            {words.send}
          </button>
        )
      }
    >
      <div class="invitation">
        <img src={`own/qr.svg?text=${encodeURIComponent(url)}`} alt={words.elsewhere.code} />
        <div>
          <p>{full ? words.elsewhere.howToWatch : words.elsewhere.howToInvite}</p>
          {LOOPBACK.test(location.hostname) && (
            <p class="local">
              {words.elsewhere.onlyHere} <code>dama web --listen 0.0.0.0:{location.port}</code>
            </p>
          )}
          <Copyable app={app} label={words.gameLink} text={url} />
        </div>
      </div>
    </Dialog>
  );
}
