#pragma once

#include "core/analysis/element.h"
#include "core/rules/finding.h"

namespace netloom::rules {

using Impact = Fix::Impact;

/// A fix in the making. A step that would overwrite a placeholder, or edit a resource that is someone else's,
/// rules the whole fix out, so no rule has to check for those.
class Remedy
{
public:
    /// No fix.
    Remedy() = default;
    Remedy(const QString &label, Impact impact);

    /// Also raises the object's ASO version if the value needs a later one. An unset value clears the field.
    Remedy &set(const Element &element, const QString &key, const Value &value);
    /// An unset `item` is removed from the list.
    Remedy &setItem(const Element &element, const QString &key, qsizetype index, const Value &item);
    Remedy &append(const Element &element, const QString &key, const Value &item);
    /// Ruled out if something finds the element by its name and not by a link.
    Remedy &rename(const Element &element, const QString &name);
    Remedy &remove(const Element &element);
    /// Adds a resource to the design, and returns its id.
    using Creation = std::function<ResourceId(Design &)>;
    Remedy &create(const Creation &creation);
    /// Makes a resource, and has the field of each of `users` name it, in place of the item at `index` if the
    /// field is a list. An index past the end appends.
    Remedy &createFor(const QList<const Element *> &users, const QString &key, const Creation &creation,
                      qsizetype index = 0);
    /// For an edit of `element` that loses nothing that was typed.
    Remedy &edit(const Element &element, const Edit &step);
    Remedy &onlyIf(bool condition);
    Remedy &withImpact(Impact impact);

    bool isPossible() const { return m_isPossible; }
    Fix toFix() const;

private:
    QString m_label;
    Impact m_impact = Impact::Safe;
    QList<Edit> m_steps;
    bool m_isPossible = false;
};

using Remedies = QList<Remedy>;

/// How many answers a finding offers where the user must choose.
inline constexpr qsizetype mostChoices = 3;

/// Adds a resource, with a number added to `name` if that is taken.
ResourceId addNamed(Design &design, const Kind &kind, const Value &owner, const QString &name,
                    FieldValues values = {});
/// The same as a step of a fix.
Remedy::Creation newChild(const Element &parent, const Kind &kind, const QString &name,
                          const FieldValues &values);

/// For fields that exclude each other: a fix for each, which clears the others.
Remedies keepingOneOf(const Element &element, const QStringList &rivals);

/// Sets something that an import kept, by its path from the kind of its object. A missing `value` removes it.
Remedy withKeptValue(Remedy remedy, const Element &element, const yaml::Path &path, const yaml::Node &value);

/// What was typed for a field or the owner, placeholders included. Unset for an opaque element.
Value typedValue(const Element &element, const QString &key);

} // namespace netloom::rules
