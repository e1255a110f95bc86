#include "venue/model/wf-category-guess.h"

#include <glib/gi18n-lib.h>

#include "base/wf-text.h"

const char *
wf_category_guess (const char *name)
{
  /* Translators: words that tell a place's category from its name, in lower case and without accents. */
  static const char *const clues[][2] = {
    { "toilet", N_ ("toilet,toilets,wc,restroom,restrooms,washroom,washrooms,lavatory,ladies,gents") },
    { "first-aid", N_ ("first aid") },
    { "parking", N_ ("parking,car park") },
    { "exit", N_ ("exit,way out") },
    { NULL, N_ ("entrance hall,entrance lobby,entrance foyer") }, /* These are no way out. */
    { "entrance", N_ ("entrance,entry,main gate") },
    { "food",
      N_ ("cafe,restaurant,canteen,cafeteria,diner,bistro,bar,snacks,burger,burgers,pizza,grill,bakery,coffee,ice cream") },
    { "shop", N_ ("shop,gifts,souvenirs,pharmacy") },
    { "info", N_ ("information,info,reception") },
    { "transit", N_ ("bus stop,tram stop,platform,taxi,metro") },
    { "ride", N_ ("ride,coaster,carousel,big wheel,ferris wheel,dodgems,flume") },
    { "room", N_ ("room,classroom,bedroom,ward,office") },
    { "entrance", N_ ("gate") }, /* Last, since many places are named after the gate beside them. */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++) {
    if (wf_text_has_phrase (name, _ (clues[i][1])))
      return clues[i][0];
  }
  return NULL;
}

WfKind
wf_connector_kind_guess (const char *name)
{
  /* Translators: words that mark a way to other floors on a plan, in lower case and without accents. */
  if (wf_text_has_phrase (name, _ ("lift,lifts,elevator,elevators,elev")))
    return WF_KIND_LIFT;
  if (wf_text_has_phrase (name, _ ("escalator,escalators")))
    return WF_KIND_ESCALATOR;
  if (wf_text_has_phrase (name, _ ("stair,stairs,staircase,stairway,stairwell")))
    return WF_KIND_STAIRS;
  return WF_KIND_WALK;
}
