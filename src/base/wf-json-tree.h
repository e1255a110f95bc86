#pragma once

/* Builds JSON as a tree of json-c objects. This is how to write any JSON but the bulk that wf-json-writer.h
 * is for. The objects and arrays made here print as all our JSON does, {"a": [1, 2]}, which is neither of
 * json-c's own styles. */

#include "base/wf-json.h"

json_object *wf_json_new_object (void);
json_object *wf_json_new_array (void);

/* Prints in the shortest form that reads back the same. A @value that is not finite gives JSON's null. */
json_object *wf_json_new_number (double value);

/* Each adds an empty container to an object or an array, and lends it. */
json_object *wf_json_set_object (json_object *object, const char *key);
json_object *wf_json_set_array (json_object *object, const char *key);
json_object *wf_json_push_object (json_object *array);

void wf_json_set_number (json_object *object, const char *key, double value);
void wf_json_set_boolean (json_object *object, const char *key, gboolean value);

/* For a NULL @value, the first sets null and the second sets nothing. */
void wf_json_set_text (json_object *object, const char *key, const char *value);
void wf_json_set_optional_text (json_object *object, const char *key, const char *value);

/* @value on one line. The text is lent until @value changes or is freed. */
const char *wf_json_print (json_object *value);

/* A user's own JSON must survive a load and a save exactly. json-c's parser cannot do that: it clamps large
 * integers and drops repeated keys. So the functions below parse with the scanner, and keep each value
 * verbatim: json_object_get_string() gives its JSON, and it prints as that. */

/* The verbatim form of the valid @json. */
json_object *wf_json_parse_verbatim (const char *json);

/* The members of the object in @json, with verbatim values. It is empty if @json is NULL or not an object. A
 * lookup finds the first of several members with one key. */
json_object *wf_json_parse_object (const char *json);

/* The same for @members without their braces, as an item's `extra` has them. */
json_object *wf_json_parse_members (const char *members);

/* The reverse of wf_json_parse_members(). NULL if @object is empty. */
char *wf_json_dup_members (json_object *object);

/* Adds a member even if the @key is there already. It takes @value. */
void wf_json_append_member (json_object *object, const char *key, json_object *value);

/* The key as it was written, given the @name under which json-c lists a member. They differ for a repeat. */
char *wf_json_dup_key (const char *name);
