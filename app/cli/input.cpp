#include "app/cli/input.h"

#include "core/base/tr.h"
#include "core/operations/reports.h"
#include "core/operations/variable_sources.h"

#include <QFileInfo>

namespace netloom::cli {

Result<Variables> variablesOf(const Command &command)
{
    Variables variables = operations::environmentVariables();
    for (const QString &path : command.values("env-file")) {
        const Result<Variables> fromFile = operations::readEnvFile(path);
        if (!fromFile)
            return fromFile.error();
        variables.insert(*fromFile);
    }
    for (const QString &assignment : command.values("var")) {
        const QString name = assignment.section('=', 0, 0);
        if (!assignment.contains('=') || !isVariableName(name))
            return Error::badInput(Tr::tr("--var takes NAME=VALUE, and not “%1”.").arg(assignment));
        variables.insert(name, assignment.section('=', 1));
    }
    return variables;
}

QList<QCommandLineOption> withVariableOptions(QList<QCommandLineOption> options)
{
    options.append({"var", Tr::tr("Gives a variable a value. May be repeated."), "NAME=VALUE"});
    options.append({"env-file", Tr::tr("Reads variables from lines of NAME=VALUE."), "FILE"});
    return options;
}

Result<Input> openInput(const Command &command, const QStringList &paths)
{
    if (paths.isEmpty())
        return Error::badInput(
            Tr::tr("Name a design file, or manifests and their folders, or “-” for standard input."));
    const Result<Variables> variables = variablesOf(command);
    if (!variables)
        return variables.error();
    const Result<operations::Document> document =
        operations::Document::open(paths, &command.console().input());
    if (!document)
        return document.error();
    return Input{*document, *variables};
}

Status saveInput(const Command &command, const Input &input, const Design &design)
{
    if (input.document.hasFiles()) {
        const Result<operations::Document> saved = input.document.save(design);
        return saved ? Status() : saved.error();
    }
    const Result<QList<formats::File>> files = input.document.render(design);
    if (!files)
        return files.error();
    if (files->size() > 1)
        return Error::badInput(Tr::tr("Standard input cannot be edited together with files."));
    command.console().print(files->first().content);
    return {};
}

void tellIfSavedWithErrors(const Command &command, const Input &input, const Design &saved)
{
    if (const operations::Analysis analysis = operations::analyse(saved, input.variables);
        analysis.hasErrors())
        command.console().tell(
            Tr::tr("Saved, with %1. See “netloom validate”.").arg(operations::findingsSummary(analysis)));
}

Status checkNotAnInput(const Input &input, const QString &outputPath)
{
    const QString output = QFileInfo(outputPath).canonicalFilePath();
    for (const QString &path : input.document.paths()) {
        if (!output.isEmpty() && QFileInfo(path).canonicalFilePath() == output)
            return Error::badInput(Tr::tr("The output would replace this input. Choose another file."), path);
    }
    return {};
}

void tellErrors(const Command &command, const Input &input, operations::Analysis analysis)
{
    analysis.findings.removeIf(
        [](const rules::Finding &finding) { return finding.severity != rules::Severity::Error; });
    if (!analysis.findings.isEmpty())
        command.console().tell(operations::findingsAsText(analysis, input.document).trimmed());
}

} // namespace netloom::cli
