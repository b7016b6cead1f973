#pragma once

#include "core/arm/cloud.h"
#include "core/deploy/record.h"

namespace netloom::deploy {

/// Where a design is to be applied.
struct Target
{
    bool isRehearsal = false;
    arm::Cloud cloud = arm::Cloud::publicAzure(); ///< Not used in a rehearsal.

    /// If empty: AZURE_SUBSCRIPTION_ID, the one that the design's groups name, or the account's choice.
    QString subscription;
    QString deployment = "default";

    /// `KIND/NAME` of each resource to take over with what it holds, if it exists and this design did not
    /// create it. "all" stands for every one.
    QStringList adoptions;

    /// If one that is not adopted stands in the way, gives a plan with its differences and an error, and not
    /// a refusal.
    bool comparesForeign = false;

    /// The variables that may have other values than the record knows, whatever that deletes or replaces.
    QStringList acceptedVariables;
};

/// The file that keeps the rehearsal subscription between runs, for rehearsal::Server.
QString rehearsalStateFile();

/// The record of a design file's rehearsals, which stays in the user's data folder.
RecordFile rehearsalRecordOf(const QString &designPath);

/// Those of the files and folders that have been applied or rehearsed, and so have a record.
QStringList pathsWithRecords(const QStringList &paths, bool isRehearsal);

/// The file that is locked while an apply writes to `record`.
QString applyLockFile(const RecordFile &record);

/// The FlightLog of one deployment in `record`.
QString flightLogFile(const RecordFile &record, const DeploymentKey &key, bool isRehearsal);

/// Empties the rehearsal subscription, for every design.
Status resetRehearsal();

} // namespace netloom::deploy
