netloom_add_library(analysis
    SOURCES
        address_planning.cpp address_planning.h
        address_spaces.cpp address_spaces.h
        azure_elements.cpp azure_elements.h
        cluster_elements.cpp cluster_elements.h
        element.cpp element.h
        network.cpp network.h
        prefix_index.h
        readings.cpp readings.h
        resolve.cpp
    USES netloom_kinds netloom_net)
