#include "source/spelling.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_WORD = 64 };

// The number of insertions, deletions, replacements and swaps that turn `a` into `b`.
static gsize edit_distance(const char *a, gsize a_length, const char *b, gsize b_length) {
  guint8 cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
  for (gsize i = 0; i <= a_length; i++) {
    for (gsize j = 0; j <= b_length; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = (guint8)(i + j);
        continue;
      }
      int best = cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
      best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        best = MIN(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = (guint8)best;
    }
  }
  return cost[a_length][b_length];
}

const char *spelling_suggest(const char *word, const char *const *known) {
  gsize length = strlen(word), least = MAX(length / 3, 1) + 1;
  const char *best = NULL;
  for (; *known && length <= LONGEST_WORD; known++) {
    gsize known_length = strlen(*known);
    if (known_length > LONGEST_WORD) continue;
    gsize distance = edit_distance(word, length, *known, known_length);
    if (distance >= least) continue;
    least = distance;
    best = *known;
  }
  return best;
}
