#include "publish/warnings/wf-publish-warnings.h"

#include <glib/gi18n-lib.h>

#include "check/network/wf-step-free.h"
#include "route/directions/wf-sentence.h"
#include "venue/model/wf-query.h"
#include "venue/model/wf-tags.h"

char *
wf_publish_warning_shut_in (const WfPublic *public, guint max_named)
{
  const guint n = public->shut_in->len;

  if (n == 0)
    return NULL;

  g_autofree char *names = wf_sentence_name_places (public->shut_in, max_named);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "%s is left out, because visitors have no open way to it",
                                       "%s are left out, because visitors have no open way to them", n),
                          names);
}

char *
wf_publish_warning_steps (const WfPublic *public, guint max_named)
{
  g_autoptr (GPtrArray) places = wf_public_list_without_step_free (public);

  if (places->len == 0)
    return NULL;

  g_autofree char *names = wf_sentence_name_places (places, max_named);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u place has no step-free route: %s",
                                       "%u places have no step-free route: %s", places->len),
                          places->len, names);
}

char *
wf_publish_warning_open_tag (const WfPublic *public)
{
  const WfGraph *graph = public->graph;
  g_autoptr (GPtrArray) tags = wf_query_tags (graph->expansion->drawn);

  for (guint i = 0; i < tags->len; i++) {
    const char *tag = tags->pdata[i];

    if (wf_tag_is_private (tag) && !wf_request_avoids (graph->request, graph->venue, tag) &&
        !wf_tags_contain (graph->request->allow, tag))
      return g_strdup_printf (_ ("What is tagged “%s” is public, because the venue does not avoid that tag"),
                              tag);
  }
  return NULL;
}
