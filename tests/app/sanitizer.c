#include "app/sanitizer.h"

char *
sanitizer_find_own_leak (const char *log)
{
  g_auto (GStrv) paragraphs = g_strsplit (log, "\n\n", -1);

  for (char **text = paragraphs; *text != NULL; text++) {
    if (g_regex_match_simple ("^(Direct|Indirect) leak .*/wf-[a-z-]+\\.[ch]:", *text, G_REGEX_DOTALL, 0))
      return g_strdup (*text);
  }
  return NULL;
}
