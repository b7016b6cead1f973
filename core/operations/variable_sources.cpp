#include "core/operations/variable_sources.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTextStream>

namespace netloom::operations {
namespace {

/// What a shell would make of the text after the equals sign; nothing if a quote is not closed.
std::optional<QString> assignedValue(const QString &text, const Variables &known)
{
    static const QRegularExpression single(R"(^'([^']*)'\s*(?:#.*)?$)");
    static const QRegularExpression doubled(R"re(^"((?:[^"\\]|\\.)*)"\s*(?:#.*)?$)re");
    static const QRegularExpression comment(R"(\s+#.*$)");
    static const QRegularExpression escape(R"(\\(["\\]))");
    if (const QRegularExpressionMatch match = single.match(text); match.hasMatch())
        return match.captured(1);
    if (const QRegularExpressionMatch match = doubled.match(text); match.hasMatch())
        return expand(match.captured(1).replace(escape, R"(\1)"), known).text;
    if (text.startsWith('"') || text.startsWith('\''))
        return std::nullopt;
    return expand(QString(text).remove(comment), known).text;
}

} // namespace

Variables environmentVariables()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    Variables variables;
    for (const QString &name : environment.keys())
        variables.insert(name, environment.value(name));
    return variables;
}

Result<Variables> readEnvFile(const QString &path)
{
    const Result<QByteArray> content = readFile(path);
    if (!content)
        return content.error();

    static const QRegularExpression assignment(R"(^(?:export\s+)?(\w+)\s*=\s*(.*)$)");
    Variables known = environmentVariables();
    Variables variables;
    QTextStream lines(*content);
    for (int number = 1; !lines.atEnd(); ++number) {
        const QString line = lines.readLine().trimmed();
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        // The line itself is not quoted in errors: such files often hold secrets.
        const QRegularExpressionMatch match = assignment.match(line);
        if (!match.hasMatch())
            return Error::badInput(Tr::tr("Expected NAME=VALUE."), path, number);
        const std::optional<QString> value = assignedValue(match.captured(2), known);
        if (!value)
            return Error::badInput(
                Tr::tr("The quotes around the value of %1 do not match.").arg(match.captured(1)), path,
                number);
        variables.insert(match.captured(1), *value);
        known.insert(match.captured(1), *value);
    }
    return variables;
}

QList<Placeholder> placeholdersOf(const Design &design)
{
    QMap<QString, Placeholder> byName;
    const auto collect = [&byName](const Value &leaf) {
        for (const Placeholder &placeholder : placeholdersIn(leaf.text())) {
            if (!byName.contains(placeholder.name) || placeholder.defaultValue.isEmpty())
                byName.insert(placeholder.name, placeholder);
        }
        return leaf;
    };
    for (const Resource *resource : design.resources()) {
        resource->owner.transformed(collect);
        Value::map(resource->values).transformed(collect);
    }
    return byName.values();
}

} // namespace netloom::operations
