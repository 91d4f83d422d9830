#include "actions.h"

#include "shared/text/i18n.h"

#include "support/nearest.h"

static const char *const names[ACTIONS + 1] = {
    [ACTION_HINT] = "hint",       [ACTION_UNDO] = "undo",
    [ACTION_REDO] = "redo",       [ACTION_BACK] = "back",
    [ACTION_FORWARD] = "forward", [ACTION_FIRST] = "first",
    [ACTION_LAST] = "last",       [ACTION_DRAW] = "draw",
    [ACTION_ACCEPT] = "accept",   [ACTION_DECLINE] = "decline",
    [ACTION_RESIGN] = "resign",   [ACTION_RELOAD] = "reload",
    [ACTION_NEW] = "new",         [ACTION_TRY] = "try",
    [ACTION_RETURN] = "return",   [ACTION_MISTAKE] = "mistake",
    [ACTION_RETRY] = "retry",     [ACTION_BETTER] = "better",
    [ACTION_SHOT] = "shot",       [ACTION_LEVEL] = "level",
    [ACTION_FEN] = "fen",         [ACTION_ANALYSE] = "analyse",
    [ACTION_REVIEW] = "review",   [ACTION_SAVE] = "save",
    [ACTION_SAVE_AS] = "save-as", [ACTION_OPEN] = "open",
    [ACTION_GAMES] = "games",     [ACTION_RESUME] = "resume",
    [ACTION_MOVES] = "moves",     [ACTION_BOARD] = "board",
    [ACTION_FLIP] = "flip",       [ACTION_HISTORY] = "history",
    [ACTION_RULES] = "rules",     [ACTION_COORDINATES] = "coordinates",
    [ACTION_EDIT] = "edit",       [ACTION_PASTE] = "paste",
    [ACTION_HELP] = "help",       [ACTION_QUIT] = "quit",
    [ACTION_FOLLOW] = "follow",
};

static const char *const descriptions[ACTIONS + 1] = {
    [ACTION_HINT] = N_("Suggest a good move"),
    [ACTION_UNDO] = N_("Take back your last move"),
    [ACTION_REDO] = N_("Play again what was taken back"),
    [ACTION_BACK] = N_("Show the move before"),
    [ACTION_FORWARD] = N_("Show the move after"),
    [ACTION_FIRST] = N_("Show the start of the game"),
    [ACTION_LAST] = N_("Show the latest move"),
    [ACTION_DRAW] = N_("Offer a draw"),
    [ACTION_ACCEPT] = N_("Accept a draw offer"),
    [ACTION_DECLINE] = N_("Decline a draw offer"),
    [ACTION_RESIGN] = N_("Give up the game"),
    [ACTION_RELOAD] = N_("Apply edited scripts to this game"),
    [ACTION_NEW] = N_("Start again; may name a variant, level, side, opponent or rule set"),
    [ACTION_TRY] = N_("Try a variation; may give moves, or the number of a best line"),
    [ACTION_FOLLOW] = N_("Follow a variation that the file gives; may give its number"),
    [ACTION_RETURN] = N_("Leave the variation and return to the game"),
    [ACTION_MISTAKE] = N_("Go to the next move that the review marks"),
    [ACTION_RETRY] = N_("Try a reviewed move again"),
    [ACTION_BETTER] = N_("Show the line that was better than a reviewed move"),
    [ACTION_SHOT] = N_("Show the shot that a reviewed move allowed"),
    [ACTION_LEVEL] = N_("List the levels, or change to the one you name"),
    [ACTION_FEN] = N_("Give the position as a FEN, or start from the one you give"),
    [ACTION_ANALYSE] = N_("Show or hide the best lines; may give the seconds to think"),
    [ACTION_REVIEW] = N_("Go through the game for mistakes and shots"),
    [ACTION_SAVE] = N_("Save the game, and any review, in its file or the one you name"),
    [ACTION_SAVE_AS] = N_("Save the game in another file"),
    [ACTION_OPEN] = N_("Open a game from a PDN file"),
    [ACTION_GAMES] = N_("List the games that were saved automatically"),
    [ACTION_RESUME] = N_("Go on with the last unfinished game"),
    [ACTION_MOVES] = N_("List the legal moves"),
    [ACTION_BOARD] = N_("Show the board"),
    [ACTION_FLIP] = N_("Turn the board round"),
    [ACTION_HISTORY] = N_("List the moves played"),
    [ACTION_RULES] = N_("Explain how to play"),
    [ACTION_COORDINATES] = N_("Show or hide the names of the squares"),
    [ACTION_EDIT] = N_("Set up a position"),
    [ACTION_PASTE] = N_("Start from the FEN on the clipboard"),
    [ACTION_HELP] = N_("List the commands"),
    [ACTION_QUIT] = N_("Leave"),
    [ACTIONS] = N_("Run a Lua function"),
};

const char *const *action_names(void)
{
    return names;
}

action binding_action(const dama_binding *binding)
{
    int index = binding->action ? index_of(binding->action, names) : -1;
    return index < 0 ? ACTIONS : (action)index;
}

const char *binding_help(const dama_binding *binding)
{
    return *binding->help ? binding->help : _(descriptions[binding_action(binding)]);
}
