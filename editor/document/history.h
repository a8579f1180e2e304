// Every change to a map, as steps that can be taken back. An action is the steps of one gesture.
#ifndef EDITOR_DOCUMENT_HISTORY_H
#define EDITOR_DOCUMENT_HISTORY_H

#include <glib.h>
#include <libxml/tree.h>
#include <stdbool.h>
#include <stdint.h>

// How much of a stroke one press takes back, so that a slip at its end does not cost all of it.
#define HISTORY_STROKE_STEPS 5

typedef struct History History;

History *history_new(void);

// Also frees the nodes that are out of the tree, so call it before the tree is freed.
void history_free(History *history);

// Starts an action. One that gets no steps leaves no trace.
void history_begin(History *history, bool is_stroke);

// These make a change and record it, dropping whatever could have been redone.
void history_set_cell(History *history, uint32_t *cell, uint32_t gid);
void history_set_attribute(History *history, xmlNode *node, const char *name, const char *value);
// `previous` is NULL for a first child.
void history_insert(History *history, xmlNode *parent, xmlNode *previous, xmlNode *node);
void history_remove(History *history, xmlNode *node);

// Takes back the action that was last begun, and forgets it.
void history_abandon(History *history);

// These move by an action, or by a part of a stroke unless `whole`. False when nothing is left.
bool history_undo(History *history, bool whole);
bool history_redo(History *history, bool whole);

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);

// Returns a number for the present state: it is the same whenever undo or redo comes back to it.
uint64_t history_state(const History *history);

#endif
