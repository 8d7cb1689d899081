/* A sheet with its JSON, as frames again. */
#pragma once

#include "job/stored.h"
#include "job/timeline.h"
#include "preset/sheet_file.h"

/* A frame as the JSON lists it. */
typedef struct {
    const char *name;
    const cJSON *json;
    int page;
    Rect stored; /* on the page; turned a quarter clockwise if it is `rotated` */
    bool rotated;
    int x, y; /* of what is stored, in the frame */
    SpriteFrame size;
} ListedFrame;

typedef struct {
    SheetFile file;
    Bytes *images; /* of the pages */
    ListedFrame *frames;
    int frame_count;
    int64_t pixels; /* of the frames */
    int64_t page_pixels;
} ListedSheet;

/* Reads the JSON and the pictures' headers. Close `file` whether or not this succeeds. */
bool sheet_read_open(ListedSheet *sheet, Arena *arena, const char *path, Error *error);

/* `is_alone` lets pixloom's own sheet give the whole plan its metadata and its layout. */
bool sheet_read_add(Timeline *timeline, const ListedSheet *sheet, bool is_alone, Error *error);

/* Fills a picture for each listed frame. `order` gets the palette of an indexed first page. */
bool sheet_read_decode(const ListedSheet *sheet, StoredPicture *pictures, ColorList *order,
                       Arena *arena, Error *error);

/* For the parts of this reader. A number may be in quotes, as Aseprite writes a tag's repeats.
 * One that is missing, or for an int no whole one, reads as `usual`. */
double sheet_read_number(const cJSON *object, const char *key, double usual);
int sheet_read_int(const cJSON *object, const char *key, int usual);
Rect sheet_read_rect(const cJSON *json);

/* What pixloom's own JSON tells of a frame, and of the sheet whose frames start at `first`. */
void sheet_own_frame(Arena *arena, const cJSON *json, Frame *frame);
bool sheet_own_meta(Timeline *timeline, const ListedSheet *sheet, int first, bool is_alone,
                    Error *error);
bool sheet_own_tile_sets(Timeline *timeline, const ListedSheet *sheet, int first, Error *error);

static inline const cJSON *sheet_own(const SheetPage *page)
{
    return json_member(json_member(page->root, "meta"), "pixloom");
}

static inline const cJSON *json_first(const cJSON *object, const char *key)
{
    const cJSON *member = json_member(object, key);
    return member ? member->child : NULL;
}
