/* The help of turkish.c in other languages. Model-translated. */
#include <dama/variant.h>

static const dama_passage in_turkish[] = {
    { "Tahta",
      "8x8 tahtanın bütün kareleri kullanılır ve çaprazda hiçbir şey olmaz. İki tarafın on altışar "
      "taşı, kendi ikinci ve üçüncü sıralarına dizilir. Oyuna Beyaz başlar.",
      "W:Wa2-h3:Ba6-h7" },
    { "Yoz taşlar",
      "Yoz taşın üç adımı vardır: ileri, sola ya da sağa. Geri dönüşü yoktur. Aynı üç yönde, "
      "bitişiğindeki rakip taşın üzerinden boş bir kareye atlayarak taş alır.",
      "W:Wd4:Bd5,e6,h7", "d4xf6" },
    { "Taş almak",
      "Taş almaktan kaçınamaz, taşınızın atlayabileceği bir taş daha varken duramazsınız. Seçenek "
      "varsa en uzun alış zorunludur: yalnızca alınan taşların sayısına bakılır; dama olup "
      "olmadıkları ya da hangi taşınızla aldığınız fark etmez. Alınan taşlar, üzerlerinden "
      "atlandıkça birer birer kaldırılır; böylece hamlenin başında kapalı olan bir yol açılabilir.",
      "W:WKc1:Bb3,c3,e4,d5", "c1xa3" },
    { "Dama",
      "Son sıraya ulaşan taş, hamlesi bitince dama olur. Oraya atlayarak geldiyse kalan "
      "atlayışlarını yoz taş olarak yapar. Dama, satrançtaki kale gibi gider. Bir sıra ya da "
      "sütunda karşısına çıkan ilk taşı, ne kadar uzakta olursa olsun alabilir ve arkasındaki boş "
      "karelerden dilediğine konar. İki atlayış arasında düz devam edebilir ya da dik açıyla "
      "dönebilir, ama geldiği yöne dönemez.",
      "W:WKb2:Bb5,f7,h6", "b2xh5" },
    { "Kazanmak ve berabere kalmak",
      "Taşı ya da gidecek yeri kalmadığı için oynayamayan oyuncu kaybeder. İki taraf da taş "
      "alınmadan art arda kırkar dama hamlesi yaparsa oyun berabere biter. Turnuva kuralları iki "
      "beraberlik daha ekler: aynı konumun üçüncü kez oluşması ve sırası gelenin alacak taşı "
      "yokken birer taş kalması (gayyım)." },
    { "Strateji",
      "Silahınız, taş alma zorunluluğudur. Bir iki taş vererek rakip taşı istediğiniz yere çekin, "
      "sonra fazlasını toplayın; her hamleden önce de aynısının size yapılıp yapılamayacağını "
      "düşünün.",
      "W:Wb4,c4,c5:Ba7,d6,f4,g5", "c5-d5" },
    { NULL, "Omuz omuza duran taşlar sıraları boyunca alınamaz; bu yüzden duvar gibi ilerleyin ve "
            "hiçbir taşı tek başına öne sürmeyin." },
    { NULL, "Yaklaşık üç taş değerinde olan ve her köşeye bir anda yetişen ilk dama, çoğu zaman "
            "sonucu belirler. İki tarafın en öndeki taşına kaç adım gerektiğini sayın; tahtada "
            "dama varken sıra ve sütunlarınızdaki boşlukları kapatın." },
    { "Başka adlar ve akraba oyunlar",
      "Türkiye'de bu oyuna kısaca dama denir; Doğu Akdeniz'de ve Körfez'de de aynı adla oynanır. "
      "Ermeni daması buna çapraz adımlar ekler, Dameo ise düz alışlarını ödünç alır. Büyük çapraz "
      "oyun için Uluslararası damayı deneyin." },
    { NULL, "Bu metin bir dil modeli tarafından çevrilmiştir." },
    { 0 },
};

static const dama_passage in_dutch[] = {
    { "Het bord",
      "Alle velden van het bord van 8x8 doen mee, en er gebeurt nooit iets op een diagonaal. De "
      "zestien schijven van elke kleur staan op hun tweede en derde rij. Wit begint.",
      "W:Wa2-h3:Ba6-h7" },
    { "Schijven",
      "Een schijf kan kiezen uit drie stappen: vooruit, naar links of naar rechts. Terug kan hij "
      "niet. Hij slaat in dezelfde drie richtingen, door over een aangrenzend vijandelijk stuk "
      "naar een vrij veld te springen.",
      "W:Wd4:Bd5,e6,h7", "d4xf6" },
    { "Slaan",
      "Slaan is verplicht, en je mag niet stoppen zolang je stuk verder kan slaan. Meerslag gaat "
      "voor: alleen het aantal geslagen stukken telt, niet of het dammen zijn of met welk stuk je "
      "slaat. Elk geslagen stuk gaat meteen van het bord, waardoor een lijn open kan gaan die aan "
      "het begin van de zet dicht was.",
      "W:WKc1:Bb3,c3,e4,d5", "c1xa3" },
    { "Dammen",
      "Een schijf die de laatste rij haalt, wordt na afloop van zijn zet dam, in het Turks dama. "
      "Komt hij er slaand, dan doet hij de resterende sprongen nog als schijf. Een dam beweegt als "
      "een toren bij het schaken. Hij kan het eerste stuk op een rij of kolom slaan, hoe ver het "
      "ook staat, en op elk vrij veld erachter landen. Tussen twee sprongen mag hij rechtdoor gaan "
      "of een rechte hoek maken, maar nooit omkeren.",
      "W:WKb2:Bb5,f7,h6", "b2xh5" },
    { "Winst en remise",
      "Wie niet kan zetten, bij gebrek aan stukken of aan ruimte, heeft verloren. Als beide "
      "spelers 40 damzetten achter elkaar hebben gedaan zonder te slaan, is het remise. De "
      "toernooiregels kennen nog twee remises: dezelfde stand voor de derde keer, en één stuk "
      "tegen één (gayyim) als de speler aan zet niet kan slaan." },
    { "Strategie",
      "De slagplicht is je wapen. Offer een of twee schijven om een vijandelijk stuk te brengen "
      "waar jij het hebben wilt, en sla er dan meer terug; en vraag je voor elke zet af of jou "
      "hetzelfde kan overkomen.",
      "W:Wb4,c4,c5:Ba7,d6,f4,g5", "c5-d5" },
    { NULL, "Schijven die schouder aan schouder staan, kunnen niet langs hun rij geslagen worden. "
            "Ruk dus op als een muur en stuur niemand alleen vooruit." },
    { NULL, "De eerste dam beslist meestal: hij is ongeveer drie schijven waard en bereikt meteen "
            "elke hoek. Tel de stappen die de voorste schijf van elke kleur nog nodig heeft, en "
            "sluit de gaten in je rijen en kolommen zodra er een dam is." },
    { "Andere namen en verwante spellen",
      "In Turkije heet het spel gewoon dama, en onder die naam wordt het gespeeld rond de "
      "oostelijke Middellandse Zee en de Golf. Armeens dammen voegt er schuine stappen aan toe, en "
      "Dameo leent het rechte slaan. Probeer internationaal dammen voor het grote spel op de "
      "diagonalen." },
    { NULL, "Deze tekst is door een taalmodel vertaald." },
    { 0 },
};

static const dama_passage in_french[] = {
    { "Le damier",
      "Toutes les cases du damier de 8x8 servent, et rien ne se passe jamais en diagonale. Les "
      "seize pions de chaque camp s’alignent sur leurs deuxième et troisième rangées. Les Blancs "
      "commencent.",
      "W:Wa2-h3:Ba6-h7" },
    { "Les pions",
      "Un pion a le choix entre trois pas : en avant, à gauche ou à droite. Il ne recule jamais. "
      "Il prend dans ces trois mêmes directions, en sautant par-dessus une pièce adverse voisine "
      "pour atteindre une case libre.",
      "W:Wd4:Bd5,e6,h7", "d4xf6" },
    { "Les prises",
      "La prise est obligatoire, et la rafle continue tant que la pièce peut sauter. La prise "
      "majoritaire s’impose : seul compte le nombre de pièces prises, qu’il s’agisse ou non de "
      "dames, et quelle que soit la pièce qui prend. Les pièces sont enlevées une à une dès "
      "qu’elles sont sautées, ce qui peut ouvrir une ligne qui était fermée au début du coup.",
      "W:WKc1:Bb3,c3,e4,d5", "c1xa3" },
    { "Les dames",
      "Un pion qui atteint la dernière rangée devient dame, ou dama, une fois son coup terminé. "
      "S’il y arrive en prenant, il fait les sauts restants comme un pion. La dame se déplace "
      "comme la tour aux échecs. Elle peut prendre la première pièce qu’elle rencontre sur une "
      "rangée ou une colonne, à toute distance, et se poser sur n’importe quelle case libre "
      "au-delà. Entre deux sauts, elle peut continuer tout droit ou tourner à angle droit, mais "
      "jamais faire demi-tour.",
      "W:WKb2:Bb5,f7,h6", "b2xh5" },
    { "Gain et nulle",
      "Le joueur qui ne peut plus jouer, faute de pièces ou de place, a perdu. Quand chaque camp a "
      "joué 40 coups de dame de suite sans prise, la partie est nulle. Les règles de tournoi "
      "ajoutent deux cas de nulle : une position qui se présente pour la troisième fois, et une "
      "pièce contre une (gayyim) quand le joueur au trait n’a pas de prise." },
    { "Stratégie",
      "La prise obligatoire est votre arme. Donnez un pion ou deux pour amener une pièce adverse "
      "là où vous la voulez, puis reprenez-en davantage ; et avant chaque coup, demandez-vous si "
      "l’on peut vous en faire autant.",
      "W:Wb4,c4,c5:Ba7,d6,f4,g5", "c5-d5" },
    { NULL, "Des pions placés côte à côte ne peuvent pas être sautés le long de leur rangée : "
            "avancez comme un mur, et n’envoyez personne seul en avant." },
    { NULL,
      "La première dame décide souvent de la partie, car elle vaut environ trois pions et atteint "
      "aussitôt n’importe quel coin. Comptez les pas qu’il faut au pion de tête de chaque camp et, "
      "dès qu’une dame est en jeu, bouchez les trous de vos rangées et de vos colonnes." },
    { "Autres noms et jeux voisins",
      "En Turquie, le jeu s’appelle simplement dama, et on y joue sous ce nom autour de la "
      "Méditerranée orientale et du Golfe. Les dames arméniennes y ajoutent des pas en diagonale, "
      "et le Dameo lui emprunte ses prises en ligne droite. Pour le grand jeu en diagonale, "
      "essayez les dames internationales." },
    { NULL, "Ce texte a été traduit par un modèle de langage." },
    { 0 },
};

static const dama_passage in_russian[] = {
    { "Доска",
      "Используются все поля доски 8x8, а по диагоналям не ходят и не бьют. По шестнадцать шашек "
      "стоят на втором и третьем рядах каждой стороны. Начинают белые.",
      "W:Wa2-h3:Ba6-h7" },
    { "Простые",
      "У простой три хода: вперёд, влево или вправо. Назад пути нет. Бьёт она в тех же трёх "
      "направлениях, перескакивая через соседнюю шашку соперника на свободное поле.",
      "W:Wd4:Bd5,e6,h7", "d4xf6" },
    { "Взятие",
      "Бить обязательно, и нельзя остановиться, пока можно бить дальше. Действует правило "
      "большинства: важно только число взятых шашек, а не то, дамки ли это и какая из ваших шашек "
      "бьёт. Шашки снимаются по одной, сразу после прыжка, поэтому может открыться линия, которая "
      "в начале хода была закрыта.",
      "W:WKc1:Bb3,c3,e4,d5", "c1xa3" },
    { "Дамки",
      "Простая, дошедшая до последнего ряда, становится дамкой по окончании хода. Если она попала "
      "туда при взятии, оставшиеся прыжки она делает как простая. Дамка ходит как шахматная ладья. "
      "Она может побить первую шашку на вертикали или горизонтали с любого расстояния и встать на "
      "любое свободное поле за ней. Между прыжками она может идти прямо или повернуть под прямым "
      "углом, но не назад.",
      "W:WKb2:Bb5,f7,h6", "b2xh5" },
    { "Победа и ничья",
      "Проигрывает тот, кто не может ходить: нет шашек или все они заперты. Если обе стороны "
      "сделали подряд по 40 ходов дамками без взятия, объявляется ничья. Турнирные правила "
      "добавляют ещё две ничьи: троекратное повторение позиции и одна шашка против одной (гайым), "
      "если у того, чей ход, нет взятия." },
    { "Стратегия",
      "Обязательное взятие — ваше оружие. Отдайте одну-две шашки, чтобы завлечь шашку соперника на "
      "нужное поле, и возьмите больше; а перед каждым ходом проверяйте, не грозит ли то же вам.",
      "W:Wb4,c4,c5:Ba7,d6,f4,g5", "c5-d5" },
    { NULL, "Шашки, стоящие плечом к плечу, нельзя побить вдоль их ряда, поэтому наступайте стеной "
            "и никого не посылайте вперёд в одиночку." },
    { NULL, "Первая дамка обычно решает партию: она стоит примерно трёх простых и сразу достаёт до "
            "любого угла. Считайте, сколько ходов нужно передовой шашке каждой стороны, а когда "
            "появится дамка, закройте просветы в своих рядах." },
    { "Другие названия и родственные игры",
      "В Турции игра называется просто «дама», и под этим именем в неё играют в Восточном "
      "Средиземноморье и у Персидского залива. Армянские шашки добавляют ходы по диагонали, а "
      "дамео заимствует прямые взятия. Большая диагональная игра — это международные шашки." },
    { NULL, "Этот текст переведён языковой моделью." },
    { 0 },
};

static const dama_passage in_portuguese[] = {
    { "O tabuleiro",
      "Usam-se todas as casas do tabuleiro de 8x8, e nada acontece nas diagonais. As dezesseis "
      "pedras de cada lado alinham-se na segunda e na terceira fileiras. As brancas começam.",
      "W:Wa2-h3:Ba6-h7" },
    { "As pedras",
      "A pedra tem três passos à escolha: para a frente, para a esquerda ou para a direita. Nunca "
      "recua. Captura nas mesmas três direções, saltando sobre uma peça adversária vizinha para "
      "uma casa livre.",
      "W:Wd4:Bd5,e6,h7", "d4xf6" },
    { "Capturas",
      "A captura é obrigatória, e não se pode parar enquanto a peça tiver outro salto. Vale a lei "
      "da maioria: só conta o número de peças capturadas, não importa se são damas nem qual das "
      "suas peças captura. As peças saem do tabuleiro uma a uma, assim que são saltadas, o que "
      "pode abrir uma linha que estava fechada no início do lance.",
      "W:WKc1:Bb3,c3,e4,d5", "c1xa3" },
    { "As damas",
      "A pedra que chega à última fileira é coroada dama quando o seu lance termina. Se chegar lá "
      "capturando, faz os saltos restantes ainda como pedra. A dama anda como a torre no xadrez. "
      "Pode capturar a primeira peça que encontrar numa fileira ou coluna, a qualquer distância, e "
      "parar em qualquer casa livre depois dela. Entre dois saltos pode seguir em frente ou virar "
      "em ângulo reto, mas nunca voltar para trás.",
      "W:WKb2:Bb5,f7,h6", "b2xh5" },
    { "Vitória e empate",
      "Perde quem não pode jogar, por falta de peças ou de espaço. Quando cada lado faz 40 lances "
      "seguidos de dama sem captura, a partida está empatada. As regras de torneio têm mais dois "
      "empates: a posição que se repete pela terceira vez, e uma peça contra uma (gayyim) quando "
      "quem joga não tem captura." },
    { "Estratégia",
      "A captura obrigatória é a sua arma. Entregue uma ou duas pedras para levar uma peça "
      "adversária aonde quer, e depois capture mais do que deu; e, antes de cada lance, veja se "
      "não podem fazer o mesmo com você.",
      "W:Wb4,c4,c5:Ba7,d6,f4,g5", "c5-d5" },
    { NULL, "Pedras lado a lado não podem ser saltadas ao longo da sua fileira; por isso, avance "
            "como um muro e não mande ninguém sozinho à frente." },
    { NULL, "A primeira dama costuma decidir, pois vale cerca de três pedras e alcança logo "
            "qualquer canto. Conte os passos que faltam à pedra mais avançada de cada lado e, "
            "havendo uma dama em jogo, feche os buracos das suas fileiras e colunas." },
    { "Outros nomes e jogos afins",
      "Na Turquia o jogo chama-se simplesmente dama, e com esse nome é jogado no Mediterrâneo "
      "oriental e no Golfo. As damas armênias acrescentam passos na diagonal, e o Dameo toma "
      "emprestadas as suas capturas em linha reta. Para o grande jogo das diagonais, experimente "
      "as damas internacionais." },
    { NULL, "Este texto foi traduzido por um modelo de linguagem." },
    { 0 },
};
