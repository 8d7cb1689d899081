# `make` renders art/ into out/, and does nothing if that is up to date.
# `make accept` keeps the present art in golden/, and `make check` fails once it differs.

out/art.stamp: ; pixloom render art --prune --stamp $@ --depfile out/art.d
-include out/art.d

.PHONY: accept check
accept: ; pixloom check art --golden golden --update
check: ; pixloom check art --golden golden --report report
