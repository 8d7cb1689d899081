/* Holds one rendered sheet against its files in the golden folder. */
#pragma once

#include "golden/report.h"
#include "job/render.h"

typedef struct {
    Arena *arena; /* for verdicts */
    const char *folder;
    bool wants_pictures;
} Judge;

/* The files are in the workspace's scratch memory. */
typedef struct {
    Verdict *verdict;
    OutputFiles changed;  /* the rendered files that differ, or whose goldens have no checksum */
    bool has_json;        /* FIRST_JSON is among them */
    OutputFiles pictures; /* for the report */
} Judgement;

/* A golden that cannot be read is a finding like any other. */
void judge_sheet(const Judge *judge, const char *subfolder, const Rendered *rendered,
                 const Workspace *work, Judgement *judgement);
