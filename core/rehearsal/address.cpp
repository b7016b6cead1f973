#include "core/rehearsal/address.h"

#include "core/base/text.h"

#include <algorithm>

namespace netloom::rehearsal {

Address::Address(const QString &path)
    : m_parts(path.split('/', Qt::SkipEmptyParts))
{
    // Clients spell it either way, and Azure answers with this one.
    if (isUnderGroups())
        m_parts[2] = "resourceGroups";
}

bool Address::isCollection() const
{
    return m_parts.size() == groupSize - 1 ? isUnderGroups() : isInProvider() && m_parts.size() % 2 == 1;
}

bool Address::isOperation() const
{
    const qsizetype collection = m_parts.size() - 2;
    return collection >= 2 && !isUnderGroups()
           && (has(collection, u"operations") || has(collection, u"operationResults"));
}

bool Address::isDnsOperation() const
{
    return m_parts.size() == rootSize && isInProvider()
           && (has(rootSize - 2, u"privateDnsOperationStatuses")
               || has(rootSize - 2, u"privateDnsOperationResults"));
}

bool Address::isContents() const
{
    return matches("subscriptions/*/resourceGroups/*/resources") || matches("subscriptions/*/resources");
}

bool Address::matches(const QString &pattern) const
{
    if (pattern.count('/') + 1 != m_parts.size())
        return false;
    const QStringList words = pattern.split('/');
    return std::ranges::equal(words, m_parts, [](const QString &word, const QString &part) {
        return word == "*" || equalsIgnoringCase(word, part);
    });
}

QString Address::type() const
{
    if (const qsizetype size = scopeSize())
        return "Microsoft.Authorization/" + m_parts[size + 2];
    if (has(2, u"providers"))
        return m_parts.value(3) + '/' + m_parts.value(4);
    if (!isInProvider())
        return "Microsoft.Resources/resourceGroups";
    QString type = m_parts[groupSize + 1];
    for (qsizetype i = rootSize - 2; i < m_parts.size(); i += 2)
        type += '/' + m_parts[i];
    return type;
}

Address Address::parent() const
{
    if (const qsizetype size = scopeSize())
        return Address(prefix(size));
    if (!isUnderGroups())
        return Address(prefix(2));
    if (!isChild())
        return m_parts.size() > groupSize ? group() : Address(prefix(2));
    return Address(prefix(m_parts.size() - (isResource() ? 2 : 1)));
}

qsizetype Address::scopeSize() const
{
    const qsizetype size = m_parts.size() - (m_parts.size() % 2 == 0 ? 4 : 3);
    const bool isExtension = size >= 2 && has(size + 1, u"Microsoft.Authorization") && has(size, u"providers")
                             && (has(size + 2, u"locks") || has(size + 2, u"roleAssignments"));
    return isExtension ? size : 0;
}

bool Address::has(qsizetype index, QStringView word) const
{
    return index < m_parts.size() && equalsIgnoringCase(m_parts[index], word);
}

bool isWithin(const QString &id, const QString &scope)
{
    return id.startsWith(scope, Qt::CaseInsensitive)
           && (id.size() == scope.size() || id[scope.size()] == '/');
}

} // namespace netloom::rehearsal
