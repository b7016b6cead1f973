#pragma once

#include "app/cli/console.h"
#include "core/base/result.h"

#include <QCommandLineParser>
#include <QMap>

namespace netloom::cli {

/// Scripts depend on these numbers.
enum class Exit {
    Done = 0,
    No = 1,       ///< Errors were found, or the work was refused or failed.
    BadInput = 2, ///< Wrong usage, or input that cannot be read.
    Changes = 3,  ///< `plan --detailed-exitcode` found changes.
    Unknown = 3,  ///< A trace depends on something outside the design.
};

/// One run of a verb, with its arguments parsed.
class Command
{
public:
    Command(const QCommandLineParser &parser, Console &console)
        : m_parser(parser)
        , m_console(console)
    {}

    Console &console() const { return m_console; }

    QStringList arguments() const { return m_parser.positionalArguments(); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }

    Result<QString> required(const QString &option) const;
    /// The option's value, which must be one of `allowed`; the first of them if the option is not given.
    Result<QString> choice(const QString &option, const QStringList &allowed) const;

    /// Refuses a file that holds something, unless --force is given.
    Status checkReplaceable(const QString &path) const;
    /// Writes to the file, or to standard output if `path` is empty or "-".
    Status writeResult(const QString &path, const QByteArray &content) const;

private:
    const QCommandLineParser &m_parser;
    Console &m_console;
};

struct Verb
{
    QString name;
    QString arguments; ///< As the help shows them; empty if it takes none.
    QString summary;
    QList<QCommandLineOption> options;
    Result<Exit> (*run)(const Command &) = nullptr;
    /// What a shell offers for an option's value, or under the empty key for an argument. Not needed where
    /// the help spells the choices out, as in "text|json".
    QMap<QString, QStringList> suggestions;
};

/// Its names as they are typed: "-o", "--output".
QStringList flagsOf(const QCommandLineOption &option);

QCommandLineOption outputOption(const QString &help);
QCommandLineOption formatOption(const QStringList &formats);

} // namespace netloom::cli
