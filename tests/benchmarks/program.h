#pragma once

#include "core/base/result.h"

#include <QTemporaryDir>

namespace netloom::benchmarks {

struct Cost
{
    double cpuMilliseconds = 0;
    double wallMilliseconds = 0;
    double megabytes = 0; ///< The most that was resident.
};

/// Runs whole programs in a folder of its own, under GNU time.
class Workbench
{
public:
    Status write(const QString &name, const QByteArray &content) const;
    /// "netloom" and "netloom-gui" are those beside the benchmarks. Fails unless it exits with 0.
    Result<Cost> run(const QStringList &command) const;
    /// The least of each figure over that many runs.
    Result<Cost> best(int runs, const QStringList &command) const;

private:
    QTemporaryDir m_folder;
};

} // namespace netloom::benchmarks
