/* The help of spanish.c in other languages. Model-translated. */
#include <dama/variant.h>

static const dama_passage in_portuguese[] = {
    { "O tabuleiro",
      "Doze pedras de cada lado jogam num tabuleiro de 8x8, com a casa 1 no canto direito das "
      "brancas. As brancas começam.",
      "W:W1-12:B21-32" },
    { "Pedras e damas",
      "A pedra anda e captura na diagonal, só para a frente. É coroada na última fileira, onde o "
      "seu lance termina. A dama corre pela diagonal e captura a qualquer distância. As peças "
      "capturadas saem no fim do lance.",
      "W:WK1:B19,29", "1x28" },
    { "Qual captura",
      "A captura é obrigatória. Tome o maior número de peças (lei da quantidade) e, se for igual, "
      "o maior número de damas (lei da qualidade). Não importa qual das suas peças captura." },
    { "Vitória e empate",
      "Perde quem não pode jogar. A partida empata quando a posição se repete pela terceira vez, e "
      "após 20 lances de cada lado sem captura nem coroação. Três damas, uma delas na grande "
      "diagonal, têm 12 lances para prender uma dama sozinha: é a forçada." },
    { "Estratégia",
      "As pedras não podem capturar uma dama que esteja atrás delas, e por isso a primeira dama "
      "pode varrer o tabuleiro. Muitas vezes compensa entregar uma ou duas pedras para fazê-la." },
    { "Outros nomes", "As damas clássicas portuguesas têm as mesmas regras." },
    { NULL, "Este texto foi traduzido por um modelo de linguagem." },
    { 0 },
};
