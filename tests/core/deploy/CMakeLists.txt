netloom_add_tests(deploy
    SOURCES
        agenda_test.cpp
        aks_bed.cpp aks_bed.h
        apply_test.cpp
        bodies_conformance_test.cpp
        cluster_test.cpp
        convergence_test.cpp
        deployment_test.cpp
        destroy_test.cpp
        discover_test.cpp
        drift_test.cpp
        fault_test.cpp
        faulty_azure.cpp faulty_azure.h
        overlay_test.cpp
        ownership_test.cpp
        plan_test.cpp
        private_link_test.cpp
        record_test.cpp
        resumption_test.cpp
        runner_test.cpp
        safeguards_test.cpp
        sharing_test.cpp
        shop.cpp shop.h
        test_bed.cpp test_bed.h
        varied_design.cpp varied_design.h
    USES netloom_deploy netloom_test_azure netloom_test_samples)
