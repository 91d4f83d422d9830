#include "bindable.h"

#include "shared/text/i18n.h"

#include "support/nearest.h"

#define ACTIONS(X)                                                                          \
    X("hint", N_("Suggest a good move"))                                                    \
    X("undo", N_("Take back your last move or edit"))                                       \
    X("redo", N_("Play again what was taken back"))                                         \
    X("back", N_("Show the move before"))                                                   \
    X("forward", N_("Show the move after"))                                                 \
    X("first", N_("Show the start of the game"))                                            \
    X("last", N_("Show the latest move"))                                                   \
    X("draw", N_("Offer a draw"))                                                           \
    X("accept", N_("Accept a draw offer"))                                                  \
    X("decline", N_("Decline a draw offer"))                                                \
    X("claim", N_("Claim a draw by repetition"))                                            \
    X("resign", N_("Give up the game"))                                                     \
    X("reload", N_("Apply edited scripts to this game"))                                    \
    X("new", N_("Start again; may name a variant, level, side, opponent or rule set"))      \
    X("rematch", N_("Start again from the same position"))                                  \
    X("side", N_("Play on from here as white, black or both"))                              \
    X("swap", N_("Change sides with the computer"))                                         \
    X("opponent", N_("Play on from here against the computer or a friend"))                 \
    X("try", N_("Try a variation; may give moves, or the number of a best line"))           \
    X("follow", N_("Follow another line from here; may give its number"))                   \
    X("return", N_("Leave the variation and return to the game"))                           \
    X("promote", N_("Make this line the main line"))                                        \
    X("cut", N_("Delete this move and all after it"))                                       \
    X("comment", N_("Add a comment to this move"))                                          \
    X("reword", N_("Replace this move's comment, or with no text remove it"))               \
    X("erase", N_("Rub out the arrows and circles"))                                        \
    X("notation", N_("Show the game with its comments and variations"))                     \
    X("annotate", N_("Show or hide the tools for writing notes"))                           \
    X("details", N_("Edit the players, the event and the date"))                            \
    X("pdn", N_("Copy the game with its notes"))                                            \
    X("mark", N_("Mark this move with !, ?, !? or the like"))                               \
    X("tag", N_("Set a tag, such as Event, to a value"))                                    \
    X("variant", N_("List the variants, or say which an opened game is"))                   \
    X("mistake", N_("Go to the next move that the review marks"))                           \
    X("retry", N_("Try a reviewed move again"))                                             \
    X("better", N_("Show the line that was better than a reviewed move"))                   \
    X("shot", N_("Show the shot that a reviewed move allowed"))                             \
    X("lesson", N_("Learn the rules on the board"))                                         \
    X("puzzle", N_("Solve puzzles; may give a difficulty from 1 to 20"))                    \
    X("mistakes", N_("Practise the mistakes that your reviews found"))                      \
    X("guess", N_("Guess the moves of this game; may name a side"))                         \
    X("solution", N_("Show the answer to the exercise"))                                    \
    X("leave", N_("Leave the exercise and return to the game"))                             \
    X("level", N_("List the levels, or change to the one you name"))                        \
    X("progress", N_("Show your rating, and how it has changed"))                           \
    X("player", N_("List the players, or go on as the one you name"))                       \
    X("fen", N_("Give the position as a FEN, or start from the one you give"))              \
    X("analyse", N_("Show or hide the best lines; may give the seconds to think"))          \
    X("review", N_("Go through the game for mistakes and shots"))                           \
    X("save", N_("Save the game, and any review, in its file or the one you name"))         \
    X("save-as", N_("Save the game in another file"))                                       \
    X("open", N_("Open a game from a PDN file"))                                            \
    X("games", N_("List the games that were saved automatically"))                          \
    X("browse", N_("List the games of the open file; 'here' for the explorer's"))           \
    X("next", N_("Open the next game of the file"))                                         \
    X("previous", N_("Open the previous game of the file"))                                 \
    X("explore", N_("Show or hide what was played here; may name collection, own or book")) \
    X("resume", N_("Go on with the last unfinished game"))                                  \
    X("moves", N_("List the legal moves"))                                                  \
    X("board", N_("Show the board"))                                                        \
    X("flip", N_("Turn the board round"))                                                   \
    X("history", N_("List the moves played"))                                               \
    X("rules", N_("Explain how to play"))                                                   \
    X("coordinates", N_("Show or hide the names of the squares"))                           \
    X("sound", N_("Turn the sounds on or off"))                                             \
    X("diagram", N_("Save the position as a picture"))                                      \
    X("edit", N_("Set up a position"))                                                      \
    X("paste", N_("Open a pasted game, position or link"))                                  \
    X("language", N_("List the languages, or change to the one you name"))                  \
    X("help", N_("List the commands"))                                                      \
    X("quit", N_("Leave"))

#define NAME(name, help) name,
#define HELP(name, help) help,

const char *const *action_names(void)
{
    static const char *const names[] = { ACTIONS(NAME) NULL };
    return names;
}

const char *binding_help(const dama_binding *binding)
{
    static const char *const helps[] = { ACTIONS(HELP) };
    int index = binding->action ? index_of(binding->action, action_names()) : -1;
    if (*binding->help)
        return binding->help;
    return index < 0 ? _("Run a Lua function") : _(helps[index]);
}
