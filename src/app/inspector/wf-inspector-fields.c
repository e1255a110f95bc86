#include "app/inspector/wf-inspector-fields.h"

#include <glib/gi18n.h>

#define TAGS_FIELD                                                                                      \
  {                                                                                                     \
    "tags", N_ ("Tags"),                                                                                \
        .placeholder = N_ ("None"),                                                                     \
        .tooltip =                                                                                      \
            N_ ("Words separated by commas. “staff” and “private” close it and hide it from visitors.") \
  }

static const char *const directions[] = { N_ ("Both Ways"), N_ ("One Way"), NULL };

static const char *const step_free_choices[] = {
  [WF_STEP_FREE_BY_KIND] = N_ ("Automatic"),
  [WF_STEP_FREE_YES] = N_ ("Yes"),
  [WF_STEP_FREE_NO] = N_ ("No"),
  NULL,
};

static const WfFormField header_fields[] = {
  { "name", N_ ("Name") },
  { "attribution", N_ ("Credit"), .tooltip = N_ ("Who the map or its data comes from") },
  { "avoid", N_ ("Avoid Tags"), .placeholder = N_ ("None"),
    .tooltip = N_ ("Routes keep off whatever has one of these tags, unless they are asked to allow it") },
  { NULL },
};

static const WfFormField floor_fields[] = {
  { "name", N_ ("Name") },
  { "building", N_ ("Building") },
  { "level", N_ ("Level"), .tooltip = N_ ("0 for the ground floor, and negative below it") },
  { "elevation", N_ ("Height"), WF_QUANTITY_LENGTH, N_ ("Automatic"),
    N_ ("Above the ground floor; 4 m for each level unless given") },
  { "scale", N_ ("Scale"), WF_QUANTITY_SCALE, N_ ("Not calibrated"),
    N_ ("The real length of one unit: a pixel of the picture, or a point of a PDF") },
  { NULL },
};

static const WfFormField node_fields[] = {
  { "x", N_ ("X") },
  { "y", N_ ("Y") },
  { NULL },
};

static const WfFormField link_fields[] = {
  { "name", N_ ("Name"), .tooltip = N_ ("Directions use it, as in “Turn left onto Lake Walk”") },
  { "kind", N_ ("Kind") },
  { "oneway", N_ ("Direction"), .choices = directions },
  { "step_free", N_ ("Step-Free"), .choices = step_free_choices },
  { "length", N_ ("Length"), WF_QUANTITY_LENGTH, N_ ("Automatic"),
    N_ ("A fixed length, in place of the drawn one") },
  { "seconds", N_ ("Time"), WF_QUANTITY_TIME, N_ ("Automatic"),
    N_ ("A fixed time, in place of length ÷ speed") },
  { "factor", N_ ("Factor"),
    .tooltip =
        N_ ("Above 1 routes avoid this link, and below 1 they prefer it. Lengths and times stay true.") },
  { "width", N_ ("Width"), WF_QUANTITY_LENGTH },
  TAGS_FIELD,
  { NULL },
};

static const WfFormField place_fields[] = {
  { "name", N_ ("Name") },
  { "category", N_ ("Category"), .placeholder = N_ ("None") },
  { "aliases", N_ ("Also Called"), .tooltip = N_ ("Other names to find it by, separated by commas") },
  { "description", N_ ("Description") },
  { "step_free", N_ ("Step-Free") },
  TAGS_FIELD,
  { "x", N_ ("X") },
  { "y", N_ ("Y") },
  { NULL },
};

static const WfFormField area_fields[] = {
  { "clearance", N_ ("Clearance"), WF_QUANTITY_LENGTH,
    .tooltip = N_ ("How far routes keep from the corners of the area and its holes") },
  TAGS_FIELD,
  { NULL },
};

const WfFormField *const wf_inspector_fields[WF_N_ITEM_TYPES] = {
  header_fields, floor_fields, node_fields, link_fields, place_fields, area_fields,
};

const WfFormField wf_speed_fields[] = {
  { "speeds.walk", N_ ("Walking"), WF_QUANTITY_SPEED },
  { "speeds.ramp", N_ ("Ramp"), WF_QUANTITY_SPEED },
  { "speeds.stairs", N_ ("Stairs"), WF_QUANTITY_SPEED },
  { "speeds.escalator", N_ ("Escalator"), WF_QUANTITY_SPEED },
  { "speeds.travelator", N_ ("Travelator"), WF_QUANTITY_SPEED },
  { "speeds.lift", N_ ("Lift"), WF_QUANTITY_SPEED },
  { "speeds.lift_wait", N_ ("Lift Wait"), WF_QUANTITY_TIME },
  { NULL },
};
