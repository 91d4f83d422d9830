/* The help of killer.c in other languages. Model-translated. */
#include <dama/variant.h>

static const dama_passage in_dutch[] = {
    { "Het spel",
      "Het is internationaal dammen met één wijziging, bedoeld om minder remises te krijgen. "
      "Twintig schijven per kleur spelen op een bord van 10x10; schijven slaan voor- en achteruit, "
      "dammen gaan over de hele diagonaal, en meerslag gaat voor.",
      "W:W31-50:B1-20" },
    { "De killerregel",
      "Als het laatste stuk dat een dam slaat zelf een dam is, moet hij op het veld direct "
      "erachter stoppen. Eerder in dezelfde slag mag hij vrij landen.",
      "W:WK46:BK28,45", "46x23" },
    { "Winst en remise",
      "Wie niet kan zetten, heeft verloren. Het is remise als dezelfde stand voor de derde keer "
      "voorkomt, of na 25 zetten van elk met alleen dammen en zonder slag." },
    { "Strategie", "Je weet waar een vijandelijke dam landt nadat hij de jouwe heeft geslagen, dus "
                   "twee dammen kunnen er één vangen. Een voorsprong die in het internationale "
                   "spel remise zou zijn, is het uitspelen waard." },
    { NULL, "Deze tekst is door een taalmodel vertaald." },
    { 0 },
};
