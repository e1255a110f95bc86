#include "app/widgets/wf-category-guess.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/wf-text.h"

const char *
wf_category_guess (const char *name)
{
  /* Translators: words that tell a place's category from its name, in lower case and without accents. */
  static const char *const clues[][2] = {
    { "toilet", N_ ("toilet,toilets,wc,restroom,restrooms,washroom,washrooms") },
    { "first-aid", N_ ("first aid") },
    { "parking", N_ ("parking,car park") },
    { "exit", N_ ("exit") },
    { "entrance", N_ ("entrance,main gate") },
    { "food",
      N_ ("cafe,restaurant,canteen,cafeteria,diner,bistro,bar,snacks,burger,burgers,pizza,grill,bakery,coffee,ice cream") },
    { "shop", N_ ("shop,gifts,souvenirs,pharmacy") },
    { "info", N_ ("information,info,reception") },
    { "transit", N_ ("bus stop,tram stop,platform,taxi,metro") },
    { "ride", N_ ("ride,coaster,carousel,big wheel,ferris wheel,dodgems,flume") },
    { "room", N_ ("room,ward,office") },
  };
  g_autofree char *folded = wf_text_fold (name);
  g_autofree char *padded = g_strdup_printf (" %s ", folded);

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++) {
    g_auto (GStrv) words = wf_text_split_list (_ (clues[i][1]));

    for (char **word = words; *word != NULL; word++) {
      g_autofree char *whole = g_strdup_printf (" %s ", *word);

      if (strstr (padded, whole) != NULL)
        return clues[i][0];
    }
  }
  return NULL;
}
