#pragma once

#include "app/cli/input.h"
#include "core/deploy/deployment.h"

#include <QEventLoop>

namespace netloom::cli {

/// `options`, and those that choose a subscription and give variables their values.
QList<QCommandLineOption> withDeploymentOptions(QList<QCommandLineOption> options);

/// Opens and checks the command's files, and waits for their plan. Its notes go to standard error.
Result<deploy::Plan> planFor(const Command &command, deploy::Deployment &deployment);

/// Runs the program's event loop until `signal`, and gives what that carried.
template<typename T>
T waitFor(deploy::Deployment &deployment, void (deploy::Deployment::*signal)(const T &))
{
    std::optional<T> result;
    QEventLoop loop;
    QObject::connect(&deployment, signal, &loop, [&](const T &carried) {
        result = carried;
        loop.quit();
    });
    loop.exec();
    return result.value();
}

} // namespace netloom::cli
