#pragma once

#include <QString>

#include <exception>

namespace netloom::yaml {

/// Why a text cannot be read. Only an exception can stop yaml-cpp from within; none leaves read().
struct Refusal : std::exception
{
    Refusal(QString message, int line);

    static Refusal badStructure(int line);
    static Refusal complexKey(int line);
    static Refusal goTemplate(int line);
    static Refusal strayCharacter(char character, int line);
    static Refusal tooDeep(int line);
    static Refusal unknownAlias(int line);

    QString message;
    int line;
};

} // namespace netloom::yaml
