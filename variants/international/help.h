/* How to play International draughts. Data for international.c alone. */
#include "translations.h"

#include <dama/variant.h>

static const dama_passage in_english[] = {
    { "The board",
      "Play keeps to the fifty dark squares of a 10x10 board, numbered from Black's side. Twenty "
      "men a side fill the first four rows, and White opens.",
      "W:W31-50:B1-20" },
    { "Men",
      "A man advances along a diagonal, a square at a time. It captures by hopping over a "
      "neighbouring enemy onto a free square, and may do so in all four diagonal directions, "
      "backwards too.",
      "W:W32:B5,27,28,33", "32x21" },
    { "Captures",
      "You may not decline a capture, nor stop while your piece has another jump. Given a choice, "
      "you owe the longest: only the number of victims matters, not whether they are kings or "
      "which of your pieces does the work.",
      "W:W35,36:B19,30,K31", "35x13" },
    { NULL,
      "Victims are lifted together when the move is over. Until then each stays where it stood, "
      "cannot be jumped again, and may bring the capture to a halt.",
      "W:WK38:B8,14,18,29,34", "38x23" },
    { "Kings",
      "A man is crowned when it comes to rest on the last row; touching that row in the course of "
      "a capture earns it nothing. A king travels like a bishop in chess. It can take the first "
      "piece it meets on a diagonal, however far away, and come down on any free square beyond.",
      "W:WK46:B13,28,45", "46x8" },
    { "Winning and drawing",
      "A player who cannot move, for want of pieces or of room, has lost. Once each side has made "
      "25 king moves in a row without a capture, the game is drawn. Tournament rules also draw a "
      "position that stands for the third time, and put a limit on hunting a lone king: 16 moves "
      "for three pieces that include a king, and 5 moves for fewer." },
    { "Strategy",
      "Forced captures are your weapon. In a shot you give up men to drag an enemy piece where you "
      "want it, then collect more in return. The duty to take the most lets you choose your "
      "opponent's reply for them. Look for shots at every move, for both sides.",
      "W:W27,32,37:B6,9,17,19", "27-22" },
    { NULL, "Men in the middle have more to do than men on the edge. Leave a few at home to stop a "
            "breakthrough, and beware of an enemy man that slips behind yours, since it captures "
            "backwards." },
    { NULL, "A king is worth some three men, and a lone one is hard to catch: it normally takes "
            "four kings. When you are ahead, exchange men, but do not let your opponent crown." },
    { "Other names and related games",
      "It is also known as Polish draughts, as dammen in Dutch and as le jeu de dames in French. "
      "Brazilian draughts is the same game on 8x8 and Canadian on 12x12. Checkers is its smaller "
      "cousin with short-stepping kings, and Turkish draughts plays along rows and columns." },
    { 0 },
};

static const dama_help international_help[] = {
    { "en", "International draughts", in_english },
    { "tr", "Uluslararası dama", in_turkish },
    { "nl", "Internationaal dammen", in_dutch },
    { "fr", "Dames internationales", in_french },
    { "ru", "Международные шашки", in_russian },
    { "pt", "Damas internacionais", in_portuguese },
    { 0 },
};
