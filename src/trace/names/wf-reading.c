#include "trace/names/wf-reading.h"

#include <string.h>

/* Only a drawing's own text is certain. */
#define MAX_CONFIDENCE 0.99

/* Steeper text may run up or down the page. */
#define MIN_AMBIGUOUS_DEG 65
#define SURE_CONFIDENCE 0.9

/* Drops the stray marks that Tesseract reads at either end. */
static char *
trim (const char *text)
{
  const char *start = NULL, *end = NULL;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);
    const gboolean is_letter = g_unichar_isalnum (c) || g_unichar_ismark (c);

    if (start == NULL && (is_letter || (c == '(' && strchr (at, ')') != NULL)))
      start = at;
    if (start != NULL && (is_letter || c == '&' || (c == ')' && memchr (start, '(', at - start) != NULL)))
      end = g_utf8_next_char (at);
  }
  return end != NULL ? g_strndup (start, end - start) : NULL;
}

/* Whether there are as many letters as the glyphs have room for, and few other marks. */
static gboolean
fits (const char *text, const WfLineCandidate *candidate)
{
  int n_letters = 0, n_others = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    if (g_unichar_isalnum (c))
      n_letters += g_unichar_iswide (c) ? 2 : 1;
    else if (c < 128 && strchr (" .,-'&/():\"", (int) c) == NULL)
      n_others++;
  }

  const double room = candidate->line.length / candidate->line.height;

  return n_letters >= 2 && 4 * n_others < n_letters && n_letters >= 0.6 * room && n_letters <= 3 * room &&
         2 * n_letters > candidate->n_glyphs && n_letters <= 3 * candidate->n_glyphs + 3;
}

static void
read_at_angle (WfLineCandidate *candidate, WfTesseract *tesseract, double angle_deg)
{
  g_autoptr (PIX) image = wf_line_candidate_cut_out (candidate, angle_deg);
  double confidence = 0;
  g_autofree char *raw = wf_tesseract_read (tesseract, image, &confidence);
  g_autofree char *text = raw != NULL ? trim (raw) : NULL;

  if (text == NULL || confidence <= candidate->line.confidence || !fits (text, candidate))
    return;
  g_free (candidate->line.text);
  candidate->line.text = g_steal_pointer (&text);
  candidate->line.confidence = MIN (confidence, MAX_CONFIDENCE);
  candidate->line.angle_deg = angle_deg;
}

void
wf_reading_make (WfLineCandidate *candidate, WfTesseract *tesseract)
{
  const double angle_deg = candidate->line.angle_deg;

  read_at_angle (candidate, tesseract, angle_deg);
  if (fabs (angle_deg) >= MIN_AMBIGUOUS_DEG && candidate->line.confidence < SURE_CONFIDENCE)
    read_at_angle (candidate, tesseract, angle_deg - copysign (180, angle_deg));
}
