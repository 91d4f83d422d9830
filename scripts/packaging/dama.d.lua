---@meta
-- Dama's Lua API, for editors that use the Lua Language Server. Dama never runs this file.
-- luacheck: globals dama, no unused

---@class dama
dama = {}

---@alias dama.Side "white"|"black"
---@alias dama.RuleSet "standard"|"tournament"
---@alias dama.Frontend "cli"|"gui"|"json"|string A frontend on DAMA_PATH goes by its own name.
---@alias dama.Opponent "computer"|"friend"

-- Weights

---A square as the piece's owner sees it.
---@class dama.Square
---@field name string
---@field file integer From 1.
---@field rank integer From 1.
---@field width integer The board's.
---@field height integer The board's.
---@field variant string
---@field king boolean Whether the piece is a king.

---Whole hundredths of a man.
---@class dama.Terms
---@field man? integer For each man.
---@field king? integer For each king.
---@field advance? integer For each row that a man stands from its own edge.
---@field centre? integer For each file that a man stands from the nearer side.
---@field back_row? integer For each man on the rearmost row that the start fills.
---@field support? integer For each two neighbouring men on a line along which men capture.
---@field mobility? integer For each step of a man, and each square that a king can reach safely.
---@field open_lines? integer Given a king, for each opposing man with an open line through it.
---@field free_run? integer For the leading man that no opposing man can get in front of.
---@field threat? integer For each opposing piece that could be jumped.
---@field trade? integer For each man of a lead, in full once the board has emptied.
---@field pursuit? integer When ahead, for each step of a short king to its prey or the centre.
---@field contempt? integer How far below level a draw counts. Not for `opponent`.
---@field learned? integer How many per cent of the learned evaluation count. Not for `opponent`.
---@field squares? false|fun(square: dama.Square): number? A worth for each square, or none.
---@field [string] integer|dama.Phases A term that dama.term() has defined.

---@class dama.Weights: dama.Terms
---@field own? dama.Terms For the computer's pieces alone.
---@field opponent? dama.Terms For its opponent's alone.
---@field file? string|false A weights file, by its path from the script; false for the usual one.
---@field king_by_range? { short?: integer, long?: integer, halting?: integer } For all variants.

---Sets one variant's weights or, without a name, those of all.
---@param variant string
---@param weights dama.Weights
---@overload fun(weights: dama.Weights)
function dama.weights(variant, weights) end

---@class dama.Phases
---@field opening? integer With all the pieces on the board.
---@field ending? integer Once the board has emptied.

---@alias dama.Content
---| "man" | "king" | "piece" | "opposing man" | "opposing king" | "opposing piece" | "empty"

---Stated for White. It needs `squares` or `shape`.
---@class dama.Pattern: dama.Phases
---@field squares? table<string|integer, dama.Content> By their names. It needs `variant`.
---@field shape? string|string[] Rows of m, k, p; M, K, P (opposing); _ (empty) and . (anything).
---@field from_rank? integer The lowest row, from 1, for the bottom of a shape.
---@field to_rank? integer The highest.
---@field mirror? boolean Whether its mirror image counts too, as a shape's does by default.
---@field variant? string|string[] By default, all where it fits.

---Adds a term to the evaluation, which is earned each time that the pattern is on the board.
---@param name string
---@param pattern dama.Pattern
function dama.term(name, pattern) end

-- Levels

---Apart from `hash` and `threads`, 0 turns each off.
---@class dama.Search
---@field hash? integer The hash table, in megabytes.
---@field threads? integer Threads that search together.
---@field aspiration? integer Half the width of the first window round the previous score.
---@field reduce_after? integer How many moves are searched in full before the rest are reduced.
---@field prune? integer For each ply, the lead at which a much shallower search is believed.
---@field futility? integer For each of the last plies, the most that a quiet move can change.
---@field extend_single? 0|1 Whether an only move costs no depth.
---@field answer_threats? 0|1 Whether a side threatened at the horizon gets one more move.
---@field capture_plies? integer Follow only this many captures beyond the horizon.
---@field miss_any? integer The per cent of captures that it does not see coming.
---@field miss_long? integer The per cent of the rest that it misses, for each further jump.
---@field miss_backward? integer The same, for a capture backward or sideways.
---@field miss_sacrifice? integer The same, for a capture just after giving a piece.
---@field solve? integer Solve endings of kings with up to this many thousand positions in memory.

---Sets the search of all levels in one variant or, without a name, in all.
---`hash` and `threads` cannot be set for one variant.
---@param variant string
---@param settings dama.Search
---@overload fun(settings: dama.Search)
function dama.search(variant, settings) end

---The first of `nodes`, `depth` and `time` that is reached ends a search. 0 is no limit.
---@class dama.Level
---@field nodes? integer
---@field depth? integer In plies.
---@field time? number In seconds.
---@field base? string The level to inherit from, as it stands once every script has run.
---@field noise? integer How far below the best a chosen move may score.
---@field weights? dama.Weights
---@field variants? table<string, dama.Weights|{ search: dama.Search }> For some variants.
---@field search? dama.Search
---@field book? boolean Whether it plays from the opening book.
---@field tables? boolean Whether it uses the endgame tables.
---@field random? boolean Whether it plays any legal move.
---@field pause? number The seconds that it waits before it moves, where a person watches.
---@field rating? number Its strength on the ladder, from 1 to 20.
---@field choose? false|fun(lines: dama.Line[], game: dama.Game): (dama.Line|string)? Picks a move.
---@field lines? integer How many of the best moves `choose` is given; by default, all.
---@field description? string A line for lists.
---@field hidden? boolean Whether to leave it out of a player's lists.

---Defines a level, or changes the given fields of an existing one.
---@param name string
---@param level dama.Level
function dama.level(name, level) end

-- Preferences

---@class dama.Defaults
---@field variant? string
---@field featured? string[] The variants that a chooser shows first.
---@field rules? dama.RuleSet
---@field level? string
---@field hint_level? string The level that gives hints, judges draw offers and analyses.
---@field language? "en"|"fr"|"nl"|"pt"|"ru"|"tr"
---@field frontend? dama.Frontend
---@field opponent? dama.Opponent
---@field side? dama.Side

---Sets what is chosen when no flag says otherwise.
---@param defaults dama.Defaults
function dama.defaults(defaults) end

---Each is "#rrggbb" or "#rrggbbaa".
---@class dama.Palette
---@field light_square? string
---@field dark_square? string
---@field hole? string
---@field white_piece? string
---@field black_piece? string
---@field crown? string
---@field last_move? string
---@field selection? string
---@field must_capture? string
---@field arrow? string

---@class dama.Themes
---@field light? dama.Palette
---@field dark? dama.Palette

---Sets the window's colours.
---@param themes dama.Themes
function dama.colours(themes) end

-- The game that functions receive

---@alias dama.Result dama.Side|"draw"

---@alias dama.Reason
---| "no-pieces" | "no-moves" | "king-crowned" | "repetition" | "no-progress" | "no-advance"
---| "no-change" | "ending-limit" | "dead-material" | "special-rule" | "resignation" | "agreement"
---| "out-of-time" | "adjudication" | "forfeit" | "unstated"

---@class dama.Piece
---@field side dama.Side
---@field king boolean

---Any of `nodes`, `depth` and `time` replaces all the level's limits.
---@class dama.Question
---@field level? string By default, the one that gives hints.
---@field nodes? integer
---@field depth? integer In plies.
---@field time? number In seconds.
---@field after? string A move to search beyond, without playing it.
---@field lines? integer How many of the best moves to give. Not for a game on screen.

---@class dama.Line
---@field move string
---@field score integer In hundredths of a man, for the side to move.
---@field depth integer
---@field nodes integer
---@field pv string[] The line that the search expects.
---@field taken integer The pieces that the side to move captures in it.
---@field lost integer And those that it loses.

---@class dama.Answer: dama.Line
---@field lines? dama.Line[] If they were asked for, the best first.

---@class dama.Game
local game = {}

---@return string name
function game:variant() end

---@return dama.RuleSet
function game:rules() end

---@return dama.Side
function game:turn() end

---@return string
function game:fen() end

---@return table<string, dama.Piece> pieces By the names of their squares.
function game:position() end

---@return string[] legal
function game:moves() end

---@return string[] played
function game:history() end

---Both are nil while the game is on.
---@return dama.Result?
---@return dama.Reason?
function game:result() end

---Plays for whoever is to move. An illegal or ambiguous move raises an error.
---@param move string
function game:play(move) end

---Takes back as the command does.
---@return boolean undone
function game:undo() end

---@param question? dama.Question
---@return dama.Answer? answer Nil if the game is over.
function game:search(question) end

---@param level? string By default, the one that a search would use.
---@return integer score For the side to move, without searching.
---@return table<string, integer> terms What each adds.
function game:evaluate(level) end

---Both are nil unless the endgame tables know.
---@return ("win"|"draw"|"loss")? verdict For the side to move.
---@return integer? plies To the end, or to a move that restarts every count.
function game:probe() end

---Tells the player, as print() does.
---@param ... any
function game:message(...) end

-- dama script

---A game with its tags, notes and variations.
---@class dama.Record: dama.Game
local record = {}

---Plays the line on from here.
---@return fun(): string?, dama.Side? moves
function record:replay() end

---@return string[] moves Those recorded from here, the main line's first.
function record:variations() end

---@return table<string, string>
function record:tags() end

---@param name string
---@param value string|false False removes it.
function record:tag(name, value) end

---@return string[] comments On the last move.
function record:comments() end

---@param text string
function record:comment(text) end

---Gives the last move's mark, after setting it if one is given.
---@param mark? "!"|"?"|"!!"|"??"|"!?"|"?!"|""
---@return string?
function record:mark(mark) end

---@return string
function record:pdn() end

---Each game of the files on the command line, at its start.
---@return fun(): dama.Record? games
function dama.games() end

---What is left out comes from the flags.
---@class dama.NewGame
---@field variant? string
---@field rules? dama.RuleSet
---@field fen? string

---@param fields? dama.NewGame
---@return dama.Record
function dama.game(fields) end

---@return string[] names
function dama.variants() end

---@param value any
---@return string
function dama.json(value) end

-- Bindings and hooks

---@alias dama.Action
---| "progress" | "player"
---| "hint" | "undo" | "redo" | "draw" | "accept" | "decline" | "resign" | "new" | "level"
---| "fen" | "moves" | "board" | "flip" | "history" | "rules" | "reload" | "help" | "quit"
---| "language"
---| "back" | "forward" | "first" | "last" | "save" | "save-as" | "open" | "games" | "resume"
---| "browse" | "previous" | "explore" | "next"
---| "analyse" | "try" | "follow" | "return" | "review" | "mistake" | "retry" | "better" | "shot"
---| "side" | "swap" | "opponent" | "rematch" | "claim" | "variant"
---| "comment" | "reword" | "mark" | "tag" | "erase" | "promote" | "cut" | "notation"
---| "coordinates" | "edit" | "paste" | "annotate" | "details" | "pdn"
---| "lesson"
---| "puzzle" | "mistakes" | "guess" | "solution" | "leave" | "sound" | "diagram"

---Binds a command in the terminal, or a key such as "ctrl+z" in the window.
---A function receives the game, then each word typed after the command.
---@param frontend dama.Frontend
---@param key string
---@param action dama.Action|fun(game: dama.Game, ...: string)
---@param help? string
function dama.bind(frontend, key, action, help) end

---@param frontend dama.Frontend
---@param key string
function dama.unbind(frontend, key) end

---@alias dama.Event "move"|"game_end"

---Calls `hook` after each move, or at the end of each game.
---@param event dama.Event
---@param hook fun(game: dama.Game, ...: string)
---@overload fun(event: "move", hook: fun(game: dama.Game, move: string, side: dama.Side))
---@overload fun(event: "game_end", hook: fun(game: dama.Game, won: dama.Result, why: dama.Reason))
function dama.on(event, hook) end

-- Variants

---@alias dama.Direction
---| "forward" | "backward" | "sideways" | "forward-diagonal" | "backward-diagonal"
---| "diagonal" | "orthogonal" | "all"

---@alias dama.Range
---| "short"
---| "long"
---| "halting" # Long, but it lands right behind its victim.

---@class dama.Man
---@field moves? dama.Direction|dama.Direction[]
---@field captures? dama.Direction|dama.Direction[]
---@field takes? dama.Takes

---@class dama.King: dama.Man
---@field range? dama.Range

---@alias dama.CountKind
---| "no-progress" # Restarted by a capture, or any move of a man.
---| "no-advance" # Restarted by a capture, or a man leaving its row.
---| "no-change" # Restarted by a capture or a crowning.
---| "ending" # Never restarted. It needs `against_lone_king`.

---The pieces that a lone king faces.
---@class dama.Ending
---@field fewest? integer
---@field most? integer
---@field kings? integer How many of them at least are crowned.

---@class dama.Count
---@field kind dama.CountKind
---@field moves? integer By each side.
---@field limit? fun(board: dama.Board): integer? In place of `moves`; nil if it does not apply.
---@field against_lone_king? dama.Ending The count runs only in such an ending.

---@class dama.Draws
---@field repetitions? integer The occurrence of a position that draws.
---@field [integer] dama.Count Up to three.

---@class dama.Passage
---@field heading? string
---@field text? string
---@field fen? string A diagram.
---@field move? string A move to show on it.

---@alias dama.Squares
---| "dark" # Half of them, with a1.
---| "light"
---| "all"

---@alias dama.Notation
---| "numbers-from-top-right"
---| "numbers-from-bottom-left"
---| "algebraic-from-top" # Rank 1 is on Black's side.
---| "algebraic"
---| "numbers" # From the top left.
---| "numbers-from-bottom" # From the bottom right.

---For a man that reaches the far row in a capture.
---@alias dama.Promotion
---| "at-end" # It is crowned only if it ends there.
---| "stop"
---| "go-on" # As a king.

---@alias dama.Removal "at-end"|"at-once"|"stack"
---@alias dama.Precedence "free"|"most"|"most-kings"|"by-king"|"by-man"|"earliest-king"
---@alias dama.Shape "squares"|"hexagons"|"points"|"alquerque"
---@alias dama.Capture "compulsory"|"optional"
---@alias dama.Takes "any"|"men"|"kings"
---@alias dama.Goal "capture-all"|"lose-all"|"first-king"
---@alias dama.Results "1-0"|"2-0"
---@alias dama.CaptureMark "x"|":"|"-"

---Rules that are left out are inherited from `base`. The fields from `title` on never are.
---@alias dama.Way
---| "forward"
---| "forward-left"
---| "forward-right"
---| "left"
---| "right"
---| "backward"
---| "backward-left"
---| "backward-right"

---The position that a hook is asked about.
---@class dama.Board
---@field turn dama.Side
---@field opponent dama.Side
---@field word integer
---@field piece fun(self: dama.Board, square: string): dama.Side?, "man"|"king"|nil
---@field count fun(self: dama.Board, side?: dama.Side, kind?: "man"|"king"): integer
---@field squares fun(self: dama.Board, side?: dama.Side, kind?: "man"|"king"): string[]
---@field next fun(self: dama.Board, square: string, way: dama.Way): string? As the mover sees it.
---@field place fun(self: dama.Board, square: string): integer, integer The mover's file and rank.

---@class dama.Hooks
---@field rank? fun(board: dama.Board, from: string, victims: string[]): integer
---@field prey_of_men? fun(board: dama.Board): string[]
---@field may_end? fun(board: dama.Board, to: string, victim: string): boolean
---@field quiet_targets? fun(board: dama.Board, from: string, usual: string[]): string[]
---@field is_dead? fun(board: dama.Board): boolean
---@field next_word? fun(board: dama.Board, from: string, to: string, victims: string[]): integer
---@field write_word? fun(board: dama.Board): string
---@field read_word? fun(board: dama.Board, text: string): integer?
---@field list_words? fun(board: dama.Board): integer[]
---@field misfit? fun(board: table): string? It has `width`, `height`, `squares` and `shape`.

---@class dama.Variant
---@field base string The variant that it is most like.
---@field width? integer
---@field height? integer
---@field squares? dama.Squares Those in play.
---@field holes? string|string[] Squares out of play, named like "d4".
---@field notation? dama.Notation
---@field bottom? dama.Side The side at the bottom of diagrams.
---@field start? string A FEN.
---@field rows? integer|integer[] The rows that each side fills: a count, or the first and last.
---@field first? dama.Side
---@field man? dama.Man
---@field king? dama.King
---@field removal? dama.Removal When captured pieces leave the board.
---@field turn_back? boolean Whether a piece may reverse between jumps.
---@field shape? dama.Shape
---@field mirrored? boolean Swaps left and right in the base's board and start.
---@field crowning? "far-row"|"none"|{ white?: string|string[], black?: string|string[] }
---@field capture? dama.Capture
---@field loses_with? integer A side that is down to so many pieces is as one that has none.
---@field hooks? dama.Hooks
---@field outranked? string Why a capture is not the one to make, as a clause.
---@field restricted? string Why a hook forbids a move, as a clause.
---@field precedence? dama.Precedence|dama.Precedence[] Which captures may be chosen.
---@field promotion? dama.Promotion
---@field goal? dama.Goal
---@field draws? dama.Draws|dama.RuleSet For both rule sets; a name takes the base's.
---@field tournament_draws? dama.Draws
---@field title? string
---@field aliases? string[]
---@field game_type? string PDN's GameType tag.
---@field results? dama.Results How PDN writes a win.
---@field capture_mark? dama.CaptureMark
---@field perft? integer[] Known move counts from the start, from depth 1.
---@field help? string|(string|dama.Passage)[]
---@field translations? table<string, dama.Translation> By the language's code, such as "nl".

---@class dama.Translation
---@field title? string
---@field help? string|(string|dama.Passage)[]
---@field outranked? string Why another capture comes first, as a clause in lower case.
---@field restricted? string Why the variant forbids a move, likewise.

---Defines a variant by how it differs from another.
---@param name string
---@param variant dama.Variant
function dama.variant(name, variant) end
