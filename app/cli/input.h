#pragma once

#include "app/cli/command.h"
#include "core/operations/checking.h"
#include "core/operations/document.h"

namespace netloom::cli {

/// A verb's `FILE...` and its variables.
struct Input
{
    operations::Document document;
    Variables variables;

    operations::Analysis analyse() const { return operations::analyse(document.design(), variables); }
};

/// `options`, and those that give variables their values.
QList<QCommandLineOption> withVariableOptions(QList<QCommandLineOption> options);

Result<Variables> variablesOf(const Command &command);

Result<Input> openInput(const Command &command, const QStringList &paths);

/// Saves in place. What came from standard input goes to standard output.
Status saveInput(const Command &command, const Input &input, const Design &design);

void tellIfSavedWithErrors(const Command &command, const Input &input, const Design &saved);

/// Refuses an output path that is one of the input's files.
Status checkNotAnInput(const Input &input, const QString &outputPath);

/// Lists the errors alone, on standard error.
void tellErrors(const Command &command, const Input &input, operations::Analysis analysis);

} // namespace netloom::cli
