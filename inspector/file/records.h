/* Reading one record into a capture. Nothing in a file is trusted: each of these returns false for
 * a record that is damaged, or that would take the capture past its limits. */
#pragma once

#include "inspector/file/fields.h"

/* Records of other kinds are passed over. */
bool read_version_1_record(uint32_t tag, Stream *stream, Capture *capture);
bool read_version_2_record(uint32_t tag, Stream *stream, Capture *capture);

/* The parts that both versions have. */
bool read_call(Stream *stream, Capture *capture);
bool add_pass(Capture *capture, Pass pass);
bool read_pixels_of(Stream *stream, Capture *capture, Picture *picture, bool as_halves);

/* For an event whose fields have been read. */
bool event_fits(const Event *event, const Pass *pass);

/* Reads the counts, and makes room for the fragments. */
bool read_counts(Stream *stream, Event *event, bool as_halves);

/* Takes the event over, whether it fails or not. */
bool add_event(Capture *capture, Event event);
