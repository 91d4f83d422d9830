/* How to play Turkish draughts. Data for turkish.c alone. */
#include "translations.h"

#include <dama/variant.h>

static const dama_passage in_english[] = {
    { "The board",
      "Every square of the 8x8 board is used, and nothing ever happens on a diagonal. The armies, "
      "sixteen men a side, line up on their second and third rows. White opens.",
      "W:Wa2-h3:Ba6-h7" },
    { "Men",
      "A man has three steps to choose from: ahead, left or right. It has no way back. It captures "
      "in the same three directions, by hopping over a neighbouring enemy onto a free square.",
      "W:Wd4:Bd5,e6,h7", "d4xf6" },
    { "Captures",
      "You may not decline a capture, nor stop while your piece has another jump. Given a choice, "
      "you owe the longest: only the number of victims matters, not whether they are kings or "
      "which of your pieces does the work. Victims leave the board one by one as they are jumped, "
      "which can open a line that was closed when the move began.",
      "W:WKc1:Bb3,c3,e4,d5", "c1xa3" },
    { "Kings",
      "Bring a man to the last row and it is crowned a dama, or king, once its move is over. If it "
      "gets there by jumping, any jumps that remain are still a man's. A king travels like a rook "
      "in chess. It can take the first piece it meets on a row or column, however far away, and "
      "come down on any free square beyond. Between two jumps it may go straight on or make a "
      "right-angled turn, but never reverse.",
      "W:WKb2:Bb5,f7,h6", "b2xh5" },
    { "Winning and drawing",
      "A player who cannot move, for want of pieces or of room, has lost. Once each side has made "
      "40 king moves in a row without a capture, the game is drawn. Tournament rules add two more "
      "draws: a position that stands for the third time, and one piece against one (gayyim) when "
      "the player to move has no capture." },
    { "Strategy",
      "Forced captures are your weapon. Give up a man or two to drag an enemy piece where you want "
      "it, then collect more in return; and before each move, ask whether the same can be done to "
      "you.",
      "W:Wb4,c4,c5:Ba7,d6,f4,g5", "c5-d5" },
    { NULL, "Men that stand shoulder to shoulder cannot be jumped along their row, so move up as a "
            "wall and send nobody ahead alone." },
    { NULL, "The first king usually settles matters, being worth some three men and able to reach "
            "any corner at once. Count the steps that each side's leading man needs, and once a "
            "king is about, close the gaps in your rows and columns." },
    { "Other names and related games",
      "In Turkey the game is simply dama, and it is played under that name around the eastern "
      "Mediterranean and the Gulf. Armenian draughts adds diagonal steps to it, and Dameo borrows "
      "its straight captures. For the great diagonal game, try International draughts." },
    { 0 },
};

static const dama_help turkish_help[] = {
    { "en", "Turkish draughts", in_english },
    { "tr", "Türk daması", in_turkish },
    { "nl", "Turks dammen", in_dutch },
    { "fr", "Dames turques", in_french },
    { "ru", "Турецкие шашки", in_russian },
    { "pt", "Damas turcas", in_portuguese },
    { 0 },
};
