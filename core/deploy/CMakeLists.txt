netloom_add_library(deploy
    SOURCES
        agenda.cpp agenda.h
        bastion_ips.cpp bastion_ips.h
        cautions.cpp cautions.h
        changes.cpp changes.h
        cluster_steps.cpp cluster_steps.h
        cluster_values.cpp cluster_values.h
        clusters.cpp clusters.h
        collisions.cpp collisions.h
        conditions.cpp conditions.h
        connection.cpp connection.h
        deployment.cpp deployment.h
        desired.cpp desired.h
        discovery.cpp discovery.h
        durations.cpp durations.h
        encoding.cpp encoding.h
        field_json.cpp field_json.h
        flight_log.cpp flight_log.h
        grants.cpp grants.h
        ids.h
        journal.cpp journal.h
        live_checks.cpp live_checks.h
        live_state.cpp live_state.h
        occupancy.cpp occupancy.h
        overlay.cpp overlay.h
        ownership.cpp ownership.h
        peerings.cpp peerings.h
        places.cpp places.h
        plan.cpp plan.h
        plan_format.cpp plan_format.h
        planner.cpp planner.h
        progress.cpp progress.h
        record.cpp record.h
        removals.cpp removals.h
        replacement.cpp replacement.h
        resumption.cpp resumption.h
        runner.cpp runner.h
        schedule.cpp schedule.h
        services.cpp services.h
        session.cpp session.h
        step_job.cpp step_job.h
        step_order.cpp step_order.h
        target.cpp target.h
        variable_checks.cpp variable_checks.h
        variable_needs.cpp variable_needs.h
        worksheet.cpp worksheet.h
    USES netloom_account netloom_analysis netloom_arm netloom_rehearsal)
