import type { Props } from "../app.ts";
import { Icon } from "../icons.tsx";
import { Dialog } from "../sheets/dialog.tsx";
import { Copyable } from "../sheets/share.tsx";
import { _ } from "../words.ts";
import type { Presence } from "./room.ts";

const states = {
  awaited: _("Waiting for your friend"),
  here: _("Your friend is here"),
  away: _("Your friend is away"),
  watching: _("You are watching"),
  playerAway: _("Watching. A player is away"),
  connecting: _("Connecting…"),
  closed: _("Not connected"),
};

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
      <p role="status">{states[now]}</p>
      {presence.link && (
        <button class="button" onClick={() => app.show({ name: "invitation" })}>
          <Icon name="share" />
          {_("Invite")}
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
      title={_("A friend elsewhere")}
      footer={
        "share" in navigator && (
          <button class="button primary" onClick={share}>
            {_("Send a link")}
          </button>
        )
      }
    >
      <div class="invitation">
        <img src={`own/qr.svg?text=${encodeURIComponent(url)}`} alt={_("The link as a QR code")} />
        <div>
          <p>
            {full
              ? _("Both seats are taken. Anyone else who opens the link can watch.")
              : _("Send your friend the link, or show them the code. The first to open it plays.")}
          </p>
          {LOOPBACK.test(location.hostname) && (
            <p class="local">
              {_("Only this computer can open this link. To let others on your network in, run:")}{" "}
              <code>dama web --listen 0.0.0.0:{location.port}</code>
            </p>
          )}
          <Copyable app={app} label={_("Link to this game")} text={url} />
        </div>
      </div>
    </Dialog>
  );
}
