#include "tests/benchmarks/program.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace netloom::benchmarks {
namespace {

/// GNU time prints only hundredths of a second.
double cpuMillisecondsOfChildren()
{
#ifdef Q_OS_UNIX
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
           + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
#else
    return 0;
#endif
}

} // namespace

Status Workbench::write(const QString &name, const QByteArray &content) const
{
    return writeFile(m_folder.filePath(name), content);
}

Result<Cost> Workbench::run(const QStringList &command) const
{
    QStringList arguments = command;
    if (arguments.first().startsWith("netloom"))
        arguments.first().prepend(QCoreApplication::applicationDirPath() + '/');
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.setStandardOutputFile(m_folder.filePath("output"));

    const double cpuBefore = cpuMillisecondsOfChildren();
    QElapsedTimer timer;
    timer.start();
    process.start("/usr/bin/time", QStringList{"--format=%M", "--output=kilobytes"} + arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        return Error::failed(command.join(' ')
                             + " failed: " + QString::fromUtf8(process.readAllStandardError()));
    Cost cost{cpuMillisecondsOfChildren() - cpuBefore, double(timer.nsecsElapsed()) / 1e6};
    const Result<QByteArray> kilobytes = readFile(m_folder.filePath("kilobytes"));
    if (!kilobytes)
        return kilobytes.error();
    cost.megabytes = kilobytes->trimmed().toDouble() / 1024;
    return cost;
}

Result<Cost> Workbench::best(int runs, const QStringList &command) const
{
    std::optional<Cost> least;
    for (int done = 0; done < runs; ++done) {
        const Result<Cost> cost = run(command);
        if (!cost)
            return cost.error();
        const Cost before = least.value_or(*cost);
        least = {std::min(before.cpuMilliseconds, cost->cpuMilliseconds),
                 std::min(before.wallMilliseconds, cost->wallMilliseconds),
                 std::min(before.megabytes, cost->megabytes)};
    }
    return least.value_or(Cost());
}

} // namespace netloom::benchmarks
