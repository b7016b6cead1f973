#pragma once

#include <QMap>
#include <QStringList>

namespace netloom {

/// Values for `${PLACEHOLDERS}`, which follow clusterctl's syntax.
using Variables = QMap<QString, QString>;

struct Expansion
{
    QString text;             ///< A placeholder that has no value stays in it as it was written.
    QStringList unset;        ///< The variables that such placeholders need.
    Variables used;           ///< The values that went into the text.
    bool isMalformed = false; ///< It holds a "${" that clusterctl would refuse.

    bool isSymbolic() const { return !unset.isEmpty() || isMalformed; }
};

Expansion expand(const QString &text, const Variables &variables);

/// Fills in the placeholders that have values, and gives a text that is still a template: "$$" stays doubled.
QString substitute(const QString &text, const Variables &variables);

struct Placeholder
{
    QString name;
    QString defaultValue; ///< As written; empty if the variable is required.

    bool operator==(const Placeholder &) const = default;
};

/// In the order written, with those inside the defaults of others.
QList<Placeholder> placeholdersIn(const QString &text);

/// Whether the text holds a placeholder, with or without a default.
bool hasPlaceholder(const QString &text);

/// Whether some values of the variables could make two texts equal. Errs towards yes.
bool couldBeEqual(const QString &a, const QString &b);

bool isVariableName(QStringView name);

} // namespace netloom
