/* The help of international.c in other languages. Model-translated. */
#include <dama/variant.h>

static const dama_passage in_turkish[] = {
    { "Tahta",
      "Oyun, 10x10 tahtanın Siyah'ın tarafından başlayarak numaralanan elli koyu karesinde geçer. "
      "İki tarafın yirmişer taşı ilk dört sırayı doldurur ve oyuna Beyaz başlar.",
      "W:W31-50:B1-20" },
    { "Yoz taşlar",
      "Yoz taş çaprazda birer kare ilerler. Bitişiğindeki rakip taşın üzerinden boş bir kareye "
      "atlayarak taş alır ve bunu, geriye doğru da dahil, dört çapraz yönde yapabilir.",
      "W:W32:B5,27,28,33", "32x21" },
    { "Taş almak",
      "Taş almaktan kaçınamaz, taşınızın atlayabileceği bir taş daha varken duramazsınız. Seçenek "
      "varsa en uzun alış zorunludur: yalnızca alınan taşların sayısına bakılır; dama olup "
      "olmadıkları ya da hangi taşınızla aldığınız fark etmez.",
      "W:W35,36:B19,30,K31", "35x13" },
    { NULL,
      "Alınan taşlar hamle bitince birlikte kaldırılır. O zamana kadar her biri yerinde kalır, "
      "üzerinden ikinci kez atlanamaz ve alışın önünü kesebilir.",
      "W:WK38:B8,14,18,29,34", "38x23" },
    { "Dama",
      "Hamlesini son sırada bitiren taş dama olur; taş alırken o sıraya uğrayıp geçmek ona bir şey "
      "kazandırmaz. Dama, satrançtaki fil gibi gider. Bir çaprazda karşısına çıkan ilk taşı, ne "
      "kadar uzakta olursa olsun alabilir ve arkasındaki boş karelerden dilediğine konar.",
      "W:WK46:B13,28,45", "46x8" },
    { "Kazanmak ve berabere kalmak",
      "Taşı ya da gidecek yeri kalmadığı için oynayamayan oyuncu kaybeder. İki taraf da taş "
      "alınmadan art arda yirmi beşer dama hamlesi yaparsa oyun berabere biter. Turnuva "
      "kurallarında aynı konumun üçüncü kez oluşması da beraberliktir ve tek damayı kovalamanın "
      "bir sınırı vardır: en az biri dama olan üç taşla 16 hamle, daha azıyla 5 hamle." },
    { "Strateji",
      "Silahınız, taş alma zorunluluğudur. Bir kombinasyonda taş vererek rakip taşı istediğiniz "
      "yere çeker, sonra fazlasını toplarsınız. En çok taşı alma kuralı, rakibinizin yanıtını onun "
      "yerine seçmenizi sağlar. Her hamlede, iki taraf için de kombinasyon arayın.",
      "W:W27,32,37:B6,9,17,19", "27-22" },
    { NULL,
      "Ortadaki taşlar kenardakilerden daha çok iş görür. Rakibin sızmasını önlemek için birkaç "
      "taşı geride tutun; arkanıza geçen rakip taşa dikkat edin, çünkü geriye doğru da alır." },
    { NULL, "Dama yaklaşık üç taş değerindedir ve tek damayı yakalamak zordur: genellikle dört "
            "dama gerekir. Öndeyken taş değişin, ama rakibinizin dama çıkmasına izin vermeyin." },
    { "Başka adlar ve akraba oyunlar",
      "Polonya daması diye de bilinir; Felemenkçede dammen, Fransızcada le jeu de dames denir. "
      "Aynı oyunun 8x8 tahtadaki hâli Brezilya daması, 12x12 tahtadaki hâli Kanada damasıdır. "
      "İngiliz daması, damaları tek adım giden küçük akrabasıdır; Türk daması ise sıra ve sütunlar "
      "boyunca oynanır." },
    { NULL, "Bu metin bir dil modeli tarafından çevrilmiştir." },
    { 0 },
};

static const dama_passage in_dutch[] = {
    { "Het bord",
      "Er wordt gespeeld op de vijftig donkere velden van een bord van 10x10, genummerd vanaf de "
      "kant van zwart. Twintig schijven per kleur vullen de eerste vier rijen, en wit begint.",
      "W:W31-50:B1-20" },
    { "Schijven",
      "Een schijf schuift één veld schuin vooruit. Hij slaat door over een aangrenzend vijandelijk "
      "stuk naar een vrij veld te springen, en mag dat in alle vier de schuine richtingen, dus ook "
      "achteruit.",
      "W:W32:B5,27,28,33", "32x21" },
    { "Slaan",
      "Slaan is verplicht, en je mag niet stoppen zolang je stuk verder kan slaan. Meerslag gaat "
      "voor: alleen het aantal geslagen stukken telt, niet of het dammen zijn of met welk stuk je "
      "slaat.",
      "W:W35,36:B19,30,K31", "35x13" },
    { NULL,
      "De geslagen stukken gaan pas na de zet samen van het bord. Tot dan blijven ze staan, mogen "
      "ze niet nog eens geslagen worden en kunnen ze de slag tot stilstand brengen: de Turkse "
      "slag.",
      "W:WK38:B8,14,18,29,34", "38x23" },
    { "Dammen",
      "Een schijf wordt dam als zijn zet op de laatste rij eindigt; die rij tijdens een slag "
      "passeren levert niets op. Een dam beweegt als een loper bij het schaken. Hij kan het eerste "
      "stuk op een diagonaal slaan, hoe ver het ook staat, en op elk vrij veld erachter landen.",
      "W:WK46:B13,28,45", "46x8" },
    { "Winst en remise",
      "Wie niet kan zetten, bij gebrek aan stukken of aan ruimte, heeft verloren. Als beide "
      "spelers 25 damzetten achter elkaar hebben gedaan zonder te slaan, is het remise. Volgens de "
      "toernooiregels is het ook remise als dezelfde stand voor de derde keer voorkomt, en de "
      "jacht op een eenzame dam is begrensd: 16 zetten voor drie stukken waaronder een dam, en 5 "
      "zetten voor minder." },
    { "Strategie",
      "De slagplicht is je wapen. In een combinatie offer je schijven om een vijandelijk stuk te "
      "brengen waar jij het hebben wilt, en daarna sla je er meer terug. Met de meerslagregel kies "
      "jij het antwoord van je tegenstander. Zoek bij elke zet naar combinaties, voor beide "
      "kleuren.",
      "W:W27,32,37:B6,9,17,19", "27-22" },
    { NULL, "Schijven in het centrum doen meer dan randschijven. Houd er een paar thuis om een "
            "doorbraak te stoppen, en pas op voor een vijandelijke schijf die achter de jouwe "
            "loopt, want die slaat achteruit." },
    { NULL, "Een dam is ongeveer drie schijven waard, en een eenzame dam is moeilijk te vangen: "
            "daar zijn meestal vier dammen voor nodig. Ruil af als je voorstaat, maar laat je "
            "tegenstander geen dam halen." },
    { "Andere namen en verwante spellen",
      "Het heet ook Pools dammen, en in het Frans le jeu de dames. Braziliaans dammen is hetzelfde "
      "spel op 8x8 en Canadees op 12x12. Checkers is het kleine neefje, met dammen die één veld "
      "gaan, en Turks dammen speelt langs rijen en kolommen." },
    { NULL, "Deze tekst is door een taalmodel vertaald." },
    { 0 },
};

static const dama_passage in_french[] = {
    { "Le damier",
      "On joue sur les cinquante cases foncées d’un damier de 10x10, numérotées à partir du camp "
      "des Noirs. Vingt pions par camp occupent les quatre premières rangées, et les Blancs "
      "commencent.",
      "W:W31-50:B1-20" },
    { "Les pions",
      "Un pion avance en diagonale, d’une case à la fois. Il prend en sautant par-dessus une pièce "
      "adverse voisine pour atteindre une case libre, dans les quatre directions diagonales, y "
      "compris en arrière.",
      "W:W32:B5,27,28,33", "32x21" },
    { "Les prises",
      "La prise est obligatoire, et la rafle continue tant que la pièce peut sauter. La prise "
      "majoritaire s’impose : seul compte le nombre de pièces prises, qu’il s’agisse ou non de "
      "dames, et quelle que soit la pièce qui prend.",
      "W:W35,36:B19,30,K31", "35x13" },
    { NULL,
      "Les pièces prises sont enlevées ensemble à la fin du coup. Jusque-là, chacune reste en "
      "place, ne peut pas être sautée une seconde fois et peut arrêter la rafle : c’est le coup "
      "turc.",
      "W:WK38:B8,14,18,29,34", "38x23" },
    { "Les dames",
      "Un pion devient dame quand il s’arrête sur la dernière rangée ; y passer au cours d’une "
      "rafle ne lui rapporte rien. La dame se déplace comme le fou aux échecs. Elle peut prendre "
      "la première pièce qu’elle rencontre sur une diagonale, à toute distance, et se poser sur "
      "n’importe quelle case libre au-delà.",
      "W:WK46:B13,28,45", "46x8" },
    { "Gain et nulle",
      "Le joueur qui ne peut plus jouer, faute de pièces ou de place, a perdu. Quand chaque camp a "
      "joué 25 coups de dame de suite sans prise, la partie est nulle. En tournoi, elle l’est "
      "aussi quand une position se présente pour la troisième fois, et la chasse à une dame seule "
      "est limitée : 16 coups pour trois pièces dont une dame, et 5 coups pour moins." },
    { "Stratégie",
      "La prise obligatoire est votre arme. Dans une combinaison, vous donnez des pions pour "
      "amener une pièce adverse là où vous la voulez, puis vous en reprenez davantage. La prise "
      "majoritaire vous permet de choisir la réponse de l’adversaire. Cherchez les combinaisons à "
      "chaque coup, pour les deux camps.",
      "W:W27,32,37:B6,9,17,19", "27-22" },
    { NULL, "Les pions du centre sont plus actifs que ceux de la bande. Gardez-en quelques-uns à "
            "l’arrière pour empêcher un passage à dame, et méfiez-vous du pion adverse qui se "
            "glisse derrière les vôtres, car il prend en arrière." },
    { NULL, "Une dame vaut environ trois pions, et une dame seule est difficile à prendre : il en "
            "faut normalement quatre. Quand vous menez, échangez des pions, mais ne laissez pas "
            "l’adversaire aller à dame." },
    { "Autres noms et jeux voisins",
      "On l’appelle aussi jeu de dames à la polonaise, et dammen en néerlandais. Les dames "
      "brésiliennes sont le même jeu sur 8x8, et les canadiennes sur 12x12. Les dames anglaises en "
      "sont un petit cousin, où la dame ne fait qu’un pas, et les dames turques se jouent le long "
      "des rangées et des colonnes." },
    { NULL, "Ce texte a été traduit par un modèle de langage." },
    { 0 },
};

static const dama_passage in_russian[] = {
    { "Доска",
      "Играют на пятидесяти тёмных полях доски 10x10; поля нумеруются со стороны чёрных. По "
      "двадцать шашек занимают первые четыре ряда, начинают белые.",
      "W:W31-50:B1-20" },
    { "Простые",
      "Простая ходит вперёд по диагонали на одно поле. Она бьёт, перескакивая через соседнюю шашку "
      "соперника на свободное поле, в любом из четырёх направлений, в том числе назад.",
      "W:W32:B5,27,28,33", "32x21" },
    { "Взятие",
      "Бить обязательно, и нельзя остановиться, пока можно бить дальше. Действует правило "
      "большинства: важно только число взятых шашек, а не то, дамки ли это и какая из ваших шашек "
      "бьёт.",
      "W:W35,36:B19,30,K31", "35x13" },
    { NULL,
      "Взятые шашки снимаются вместе по окончании хода. До этого каждая остаётся на месте, её "
      "нельзя бить второй раз, и она может остановить взятие: это турецкий удар.",
      "W:WK38:B8,14,18,29,34", "38x23" },
    { "Дамки",
      "Простая становится дамкой, если заканчивает ход на последнем ряду; проход через этот ряд во "
      "время взятия ничего ей не даёт. Дамка ходит как шахматный слон. Она может побить первую "
      "шашку на диагонали с любого расстояния и встать на любое свободное поле за ней.",
      "W:WK46:B13,28,45", "46x8" },
    { "Победа и ничья",
      "Проигрывает тот, кто не может ходить: нет шашек или все они заперты. Если обе стороны "
      "сделали подряд по 25 ходов дамками без взятия, объявляется ничья. По турнирным правилам "
      "ничьей считается и троекратное повторение позиции, а ловля одинокой дамки ограничена: 16 "
      "ходов для трёх шашек, среди которых есть дамка, и 5 ходов для меньшего числа." },
    { "Стратегия",
      "Обязательное взятие — ваше оружие. В комбинации вы жертвуете шашки, чтобы завлечь шашку "
      "соперника на нужное поле, а затем берёте больше. Правило большинства позволяет выбрать "
      "ответ за соперника. Ищите комбинации на каждом ходу, за обе стороны.",
      "W:W27,32,37:B6,9,17,19", "27-22" },
    { NULL, "Шашки в центре полезнее бортовых. Оставьте несколько в тылу, чтобы не допустить "
            "прорыва, и берегитесь шашки соперника, зашедшей за ваши: она бьёт назад." },
    { NULL, "Дамка стоит примерно трёх простых, а одинокую дамку трудно поймать: обычно нужны "
            "четыре. Имея перевес, разменивайтесь, но не пускайте соперника в дамки." },
    { "Другие названия и родственные игры",
      "Их называют также стоклеточными или польскими шашками. Бразильские шашки — та же игра на "
      "доске 8x8, канадские — на 12x12. Чекерс — младший родственник, где дамка ходит на одно "
      "поле, а в турецких шашках ходят по вертикалям и горизонталям." },
    { NULL, "Этот текст переведён языковой моделью." },
    { 0 },
};

static const dama_passage in_portuguese[] = {
    { "O tabuleiro",
      "Joga-se nas cinquenta casas escuras de um tabuleiro de 10x10, numeradas a partir do lado "
      "das pretas. Vinte pedras de cada lado ocupam as quatro primeiras fileiras, e as brancas "
      "começam.",
      "W:W31-50:B1-20" },
    { "As pedras",
      "A pedra avança na diagonal, uma casa de cada vez. Ela captura saltando sobre uma peça "
      "adversária vizinha para uma casa livre, nas quatro direções diagonais, inclusive para trás.",
      "W:W32:B5,27,28,33", "32x21" },
    { "Capturas",
      "A captura é obrigatória, e não se pode parar enquanto a peça tiver outro salto. Vale a lei "
      "da maioria: só conta o número de peças capturadas, não importa se são damas nem qual das "
      "suas peças captura.",
      "W:W35,36:B19,30,K31", "35x13" },
    { NULL,
      "As peças capturadas saem juntas no fim do lance. Até lá, cada uma fica onde estava, não "
      "pode ser saltada outra vez e pode deter a captura: é o golpe turco.",
      "W:WK38:B8,14,18,29,34", "38x23" },
    { "As damas",
      "A pedra é coroada quando termina o lance na última fileira; passar por ela durante uma "
      "captura não lhe dá nada. A dama anda como o bispo no xadrez. Pode capturar a primeira peça "
      "que encontrar numa diagonal, a qualquer distância, e parar em qualquer casa livre depois "
      "dela.",
      "W:WK46:B13,28,45", "46x8" },
    { "Vitória e empate",
      "Perde quem não pode jogar, por falta de peças ou de espaço. Quando cada lado faz 25 lances "
      "seguidos de dama sem captura, a partida está empatada. Nas regras de torneio também empata "
      "a posição que se repete pela terceira vez, e há um limite para caçar uma dama sozinha: 16 "
      "lances para três peças que incluam uma dama, e 5 lances para menos." },
    { "Estratégia",
      "A captura obrigatória é a sua arma. Num golpe, você entrega pedras para levar uma peça "
      "adversária aonde quer, e depois captura mais do que deu. A lei da maioria permite escolher "
      "a resposta do adversário. Procure golpes a cada lance, para os dois lados.",
      "W:W27,32,37:B6,9,17,19", "27-22" },
    { NULL, "As pedras do centro valem mais do que as da borda. Deixe algumas na base para impedir "
            "uma passagem, e cuidado com a pedra adversária que entra por trás das suas, pois ela "
            "captura para trás." },
    { NULL, "Uma dama vale cerca de três pedras, e uma dama sozinha é difícil de prender: "
            "normalmente são precisas quatro. Quando estiver em vantagem, troque pedras, mas não "
            "deixe o adversário fazer dama." },
    { "Outros nomes e jogos afins",
      "Também é conhecido como damas de cem casas ou damas polonesas. As damas brasileiras são o "
      "mesmo jogo em 8x8, e as canadenses em 12x12. As damas inglesas são um primo menor, em que a "
      "dama anda uma casa, e nas damas turcas joga-se por fileiras e colunas." },
    { NULL, "Este texto foi traduzido por um modelo de linguagem." },
    { 0 },
};
