netloom_add_tests(ui_canvas GUI
    SOURCES
        canvas_driver.cpp canvas_driver.h
        card_editing_test.cpp
        collapse_test.cpp
        dragging_test.cpp
        drawing_gestures_test.cpp
        geometry_conformance_test.cpp
        geometry_test.cpp
        keyboard_test.cpp
        navigation_test.cpp
        random_gestures_test.cpp
        repainting_test.cpp
        selection_test.cpp
    USES netloom_test_flaws netloom_test_samples netloom_ui_canvas)
