/* Reads in which directions walkers may use a path. */

#include "formats/meaning/wf-meaning-private.h"

#define FORWARD "forward|forwards|ft|one way|oneway"
#define BACKWARD "-1|-1.0|backward|backwards|reverse|tf"
#define BOTH_WAYS "both|b|two way|twoway|bidirectional|reversible|alternating"

typedef struct {
  gboolean bars_forward, bars_backward;
} Bars;

static void
read_oneway (const WfReading *self, WfAttribute attribute, Bars *bars)
{
  WF_FOREACH_VALUE (value, self->attributes, attribute) {
    if (wf_value_is_no (value) || wf_value_is (value, BOTH_WAYS))
      continue;
    if (!wf_value_is_yes (value) && !wf_value_is (value, FORWARD "|" BACKWARD))
      wf_reading_doubt (self, value, WF_COUNTS_AS_ONE_WAY);
    if (wf_value_is (value, BACKWARD))
      bars->bars_forward = TRUE;
    else
      bars->bars_backward = TRUE;
  }
}

static gboolean
denies (const WfReading *self, WfAttribute attribute)
{
  WF_FOREACH_VALUE (value, self->attributes, attribute) {
    if (wf_value_denies_access (value))
      return TRUE;
  }
  return FALSE;
}

void
wf_reading_find_direction (WfReading *self)
{
  const WfAttribute oneway = self->meaning.is_road || wf_reading_has (self, WF_ATTRIBUTE_ONEWAY_FOOT)
                                 ? WF_ATTRIBUTE_ONEWAY_FOOT
                                 : WF_ATTRIBUTE_ONEWAY;
  Bars bars = { denies (self, WF_ATTRIBUTE_FOOT_FORWARD), denies (self, WF_ATTRIBUTE_FOOT_BACKWARD) };

  read_oneway (self, oneway, &bars);

  /* An escalator that is said to be two-way changes its direction during the day. */
  if (!wf_reading_says (self, oneway, "no")) {
    bars.bars_backward |= wf_reading_says (self, WF_ATTRIBUTE_CONVEYING, FORWARD);
    bars.bars_forward |= wf_reading_says (self, WF_ATTRIBUTE_CONVEYING, BACKWARD);
  }
  if (!self->meaning.is_road) {
    bars.bars_backward |= wf_reading_says (self, WF_ATTRIBUTE_DIRECTION, FORWARD);
    bars.bars_forward |= wf_reading_says (self, WF_ATTRIBUTE_DIRECTION, BACKWARD);
    WF_FOREACH_VALUE (value, self->attributes, WF_ATTRIBUTE_TWO_WAY) {
      if (!wf_value_is_yes (value) && !wf_value_is_no (value))
        wf_reading_doubt (self, value, WF_COUNTS_AS_ONE_WAY);
      bars.bars_backward |= !wf_value_is_yes (value);
    }
  }
  bars.bars_backward |= wf_meaning_has_tag (&self->meaning, WF_TAG_EXIT_GATE);

  if (bars.bars_forward && bars.bars_backward)
    wf_reading_tag (self, WF_TAG_NO_ACCESS);
  else if (bars.bars_forward || bars.bars_backward)
    self->meaning.direction = bars.bars_forward ? WF_DIRECTION_BACKWARD : WF_DIRECTION_FORWARD;
}
