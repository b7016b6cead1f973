#pragma once

#include "core/analysis/element.h"
#include "core/rules/finding.h"

namespace netloom::rules {

/// What Azure accepts as the name of one resource.
struct Naming
{
    /// Letters and digits, and these marks.
    struct Characters
    {
        QString marks;
        bool hasDigits = true;
    };
    enum class Letters { Ascii, LowerCase, Any };

    qsizetype shortest = 1;
    qsizetype longest = 80;
    Letters letters = Letters::Ascii;
    Characters first;
    Characters middle{"_.-"};
    Characters last{"_"};
    bool isDomain = false; ///< Two or more labels, with a dot between each two.
    QString advice;
    /// A warning where no source confirms the limits.
    Severity severity = Severity::Warning;

    static const Naming &of(const Element &element);

    bool hasRightLength(const QString &name) const
    {
        return shortest <= name.size() && name.size() <= longest;
    }
    bool accepts(const QString &name) const;
    /// The nearest name that is accepted, and that none of the element's siblings has.
    QString freeNameFor(const Element &element, const QList<const Element *> &siblings) const;

private:
    bool allows(const Characters &characters, QChar character) const;
    QString sanitised(const QString &name, qsizetype length) const;
};

} // namespace netloom::rules
