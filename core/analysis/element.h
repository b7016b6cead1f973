#pragma once

#include "core/analysis/readings.h"
#include "core/kinds/arm_id.h"
#include "core/model/resource.h"

#include <QSet>

namespace netloom {

struct Element;

/// A reference, or an owner, and where it leads.
struct Link : Text
{
    QString key;                     ///< The field's, or keys::owner.
    const Kind *wanted = nullptr;    ///< The kind that it must name.
    const Element *target = nullptr; ///< Null if it leads nowhere.
    /// It leads nowhere now, but might once the variables have values.
    bool isUndecided = false;
};

/// A reference field, seen from the element that has it.
template<typename T>
struct Ref
{
    const T *target = nullptr;
    bool isGiven = false; ///< Something is named, even if it cannot be found.

    explicit operator bool() const { return target; }
    const T *operator->() const { return target; }
    const T &operator*() const { return *target; }
};

/// A resource as it turns out: variables filled in, defaults added, references followed both ways.
///
/// Each kind has a subclass with typed members, which is what rules read. The members here serve code that is
/// driven by the kind tables. Pointers stay valid as long as any copy of the Network does.
struct Element
{
    enum class Provenance {
        Designed, ///< This design creates it.
        Implied,  ///< As designed, but nobody drew it: a cluster's API adds it by default.
        Existing, ///< Someone else's: only ever read.
    };

    /// Tells the subclasses apart, and much faster than typeid, which compares their names.
    using Class = const void *;
    template<typename T>
    static Class classOf()
    {
        static char tag = 0; // Not const, or a linker might merge them.
        return &tag;
    }

    Element() = default;
    virtual ~Element() = default;
    Q_DISABLE_COPY_MOVE(Element)

    ResourceId id;
    const Kind *kind = nullptr;
    Class elementClass = nullptr;
    /// As typed. Null for something that the design knows only by its id: see isOpaque().
    const Resource *resource = nullptr;
    Provenance provenance = Provenance::Designed;
    /// It, its owners and the variables are as in the earlier network that resolve() was given.
    bool isCarriedOver = false;

    Text name;
    /// In canonical form. Kinds without a region have their parent's; empty if it is not known.
    Text location;
    /// What `KIND/NAME` means on the command line and in reports: "subnet/spoke/nodes".
    QString label;

    const Element *parent = nullptr;
    QList<const Element *> children;
    QList<Link> links;            ///< The owner, then each reference in the order of the kind's table.
    QList<const Element *> users; ///< Those with a reference to this one, each once.
    /// An imported object or field that Netloom does not model refers to it.
    bool hasUnmodelledUsers = false;

    /// With variables filled in, defaults added, and a link for each reference that leads somewhere.
    FieldValues values;
    QSet<QString> symbolicTexts;               ///< Those texts in `values` that still hold a placeholder.
    QMap<QString, QStringList> unsetVariables; ///< By the key of the field that needs them.

    /// Nothing is known of it but its kind and name, so what it seems to lack proves nothing.
    bool isOpaque() const { return !resource; }
    /// Whether this design creates it, be it drawn or implied.
    bool isDesigned() const { return provenance != Provenance::Existing; }
    bool isImplied() const { return provenance == Provenance::Implied; }
    bool isImplied(const QString &key) const { return resource && resource->isImplied(key); }
    /// It was read from a patch or a ClusterClass, so what it lacks may come from elsewhere.
    bool isPartial() const;
    /// Whether the design has a value for the field, and does not leave it to its default.
    bool isGiven(const QString &key) const { return resource && !resource->values[key].isEmpty(); }
    /// Whether Azure must be told the field's value: it was given, or its default is not Azure's.
    bool isWritten(const Field &field) const;

    const Element &root() const { return parent ? parent->root() : *this; }
    /// The subscription that its resource group names, if that does.
    Text subscription() const;
    /// Empty if an owner on the way up is missing. `fallbackSubscription` serves if the group names none.
    std::optional<ArmId> armId(const QString &fallbackSubscription) const;

    template<typename T>
    const T *as() const
    {
        if constexpr (std::is_final_v<T>)
            return elementClass == classOf<T>() ? static_cast<const T *>(this) : nullptr;
        else
            return kind->role == T::role ? static_cast<const T *>(this) : nullptr;
    }

    template<typename T>
    QList<const T *> usersOfType() const
    {
        return only<T>(users);
    }

    template<typename T>
    static QList<const T *> only(const QList<const Element *> &elements)
    {
        QList<const T *> found;
        for (const Element *element : elements) {
            if (const T *typed = element->as<T>())
                found << typed;
        }
        return found;
    }

    /// What an import held in the object's spec that no field models.
    yaml::Node keptSpec() const;
    /// Why the design accepts this rule's findings here. Empty if it does not.
    QString waiverOf(const QString &rule) const;

    Text text(const QString &key) const;
    QList<Text> texts(const QString &key) const;

    /// Fills in the subclass's members. Called once, when every element's general members are complete.
    virtual void readFields() {}

protected:
    template<typename T>
    const T *parentAs() const
    {
        return parent ? parent->as<T>() : nullptr;
    }

    Reading<int> integer(const QString &key) const;
    Reading<bool> boolean(const QString &key) const;
    Reading<net::Address> address(const QString &key) const;
    Range range(const QString &key) const;
    QList<Range> ranges(const QString &key) const;

    template<typename T>
    QList<Ref<T>> refs(const QString &key) const
    {
        QList<Ref<T>> found;
        for (const Link &link : links) {
            if (isSameKey(link.key, key))
                found << refOf<T>(link);
        }
        return found;
    }

    template<typename T>
    Ref<T> ref(const QString &key) const
    {
        for (const Link &link : links) {
            if (isSameKey(link.key, key))
                return refOf<T>(link);
        }
        return {};
    }

private:
    template<typename T>
    static Ref<T> refOf(const Link &link)
    {
        return {link.target ? link.target->as<T>() : nullptr, true};
    }

    Text textOf(const QString &key, const Value &value, qsizetype index) const;
};

} // namespace netloom
