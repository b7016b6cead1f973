netloom_add_library(ui_document
    SOURCES editor.cpp editor.h latest_job.h offerings.h summaries.cpp summaries.h
    USES netloom_operations Qt6::Concurrent Qt6::Gui)
