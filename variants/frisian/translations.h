/* The help of frisian.c in other languages. Model-translated. */
#include <dama/variant.h>

static const dama_passage in_dutch[] = {
    { "Het bord",
      "Het bord, de beginstand en de gewone zetten zijn die van het internationale dammen: "
      "schijven schuiven schuin vooruit, en dammen gaan over de diagonalen.",
      "W:W31-50:B1-20" },
    { "Slaan",
      "Schijven en dammen slaan in acht richtingen: over de diagonalen, en ook langs rijen en "
      "kolommen. Daar tellen alleen de donkere velden, dus een schijf slaat een stuk dat twee "
      "velden verder staat en landt vier velden verder. De geslagen stukken gaan na de zet van het "
      "bord.",
      "W:W36:B26,17,5", "36x18" },
    { "Welke slag", "Je moet de hoogste waarde slaan. Een dam is iets minder waard dan twee "
                    "schijven: hij gaat voor één schijf, en twee schijven gaan voor hem. Bij "
                    "gelijke waarde moet je met een dam slaan." },
    { "De driezettenregel",
      "Zolang je nog een schijf hebt, mag dezelfde dam maar drie zetten achter elkaar doen zonder "
      "te slaan. Slaan mag hij altijd. Na een slag, of een zet met een ander stuk van jou, begint "
      "de telling opnieuw." },
    { "Winst en remise", "Wie niet kan zetten, heeft verloren. Twee dammen hebben 7 zetten om een "
                         "eenzame dam te vangen, en dam tegen dam is remise na 2 zetten van elk. "
                         "Herhaling van een stand is geen remise." },
    { "Strategie", "Elk stuk kan van twee keer zoveel kanten worden aangevallen, dus het komt snel "
                   "tot contact. Kijk voor elke zet langs de rijen en kolommen: daar trappen "
                   "spelers van andere varianten in." },
    { NULL, "Deze tekst is door een taalmodel vertaald." },
    { 0 },
};
