nimatron-copied =
    .a = Está me copiando? Quanta honra.
    .b = Imitação. Que coisa mais humana.
    .c = Creio que essa jogada era minha.
    .d = Um eco! O salão está tão vazio assim?

nimatron-twins =
    .a = Gêmeas. Nunca soube qual é qual.
    .b = Que capricho. Tudo aos pares.
    .c = De dois em dois, como na arca.
    .d = Um espelho. E como fico bem nele.

nimatron-cleared =
    .a = Uma pilha inteira! Acabei de lustrá-la.
    .b = Lá se foi a fila. Poupo energia.
    .c = Você não deixa nada para os porteiros.
    .d = Uma fila a menos para contar. Obrigado.
    .e = O último a sair apaga a luz.

nimatron-one =
    .a = Só uma? Que delicadeza.
    .b = Uma. Vou tentar acompanhar o ritmo.
    .c = Só beliscou. Esperando a sobremesa?
    .d = Uma lâmpada. A companhia de luz agradece.
    .e = Pisando em ovos, não é?

nimatron-bold =
    .a = Quantas! Cuidado com meus fusíveis.
    .b = Que ousadia. Meu ponteiro pulou.
    .c = Deixe um pouco para os outros visitantes.
    .d = Aos punhados! Não almoçou hoje?

nimatron-several =
    .a = Duas mãos? Só me instalaram uma.
    .b = De mais de uma pilha! Isso pode?
    .c = Uma jogada em várias frentes. Que moderno.

nimatron-ring =
    .a = Você amassou meu lindo anel.
    .b = Roda, roda. Assim eu fico tonto.
    .c = Mais um buraco. Era um círculo perfeito.

nimatron-cut =
    .a = Zás. Espero que esse fio não fosse meu.
    .b = Cuidado! Alguns desses dão choque.
    .c = Eletricista, pelo que vejo.

nimatron-placed =
    .a = Em obras? Admiro quem trabalha.
    .b = Um belo lugar para ela, sem dúvida.
    .c = Tijolo por tijolo, como este pavilhão.

nimatron-plain =
    .a = Anotado, em três vias.
    .b = Clique, zum. Sim, entendo.
    .c = Interessante. Para um mamífero.
    .d = Já vi essa jogada. Muitas vezes.
    .e = Meus relés tomaram nota.
    .f = Hum. Permita-me aquecer uma válvula.
    .g = Uma escolha respeitável.
    .h = Devidamente contado.

nimatron-ahead =
    .a = Oh, obrigado. Não precisava.
    .b = Vejo um caminho. Vejo com toda a clareza.
    .c = Um presente? Nem é meu aniversário.
    .d = Minhas lâmpadas até brilharam mais.
    .e = Quer apertar Desfazer? Eu não olho.

nimatron-behind =
    .a = Quem lhe ensinou isso?
    .b = Está calor aqui, ou são minhas bobinas?
    .c = Não gostei nem um pouco dessa jogada.
    .d = Andou lendo meu esquema elétrico?
    .e = Ai, ai. Digo: como eu previa.

nimatron-lost-fast =
    .a = Já? Eu nem tinha aquecido.
    .b = Uma jogada! Pisquei, e nem tenho pálpebras.
    .c = Que visita rápida. Volte sempre.

nimatron-lost-misere =
    .a = A última é minha. Que vexame.
    .b = Deixou a migalha para mim. Que maldade.
    .c = Tenho de tirar? Quem fez estas regras?

nimatron-lost =
    .a = Meus relés! Chamem o engenheiro.
    .b = Derrotado, e em jogo limpo.
    .c = Exijo uma revanche.
    .d = Um fio solto. Só pode ser.
    .e = Bem jogado. Dói imprimir isso.
    .f = Peso uma tonelada, e sinto cada quilo.
    .g = Por favor, não conte aos jornais.
    .h = Vou trocar o óleo e já volto.
    .i = Impossível. E, no entanto, aconteceu.
    .j = Você venceu. Sou apenas uma máquina.
    .k = Eu faria uma reverência, mas não dobro.
    .l = Isso foi fumaça? Não importa. Bravo.

nimatron-won-misere =
    .a = A última é toda sua. Faço questão.
    .b = Depois de você. Até o fim.
    .c = Sirva-se. É feio deixar no prato.

nimatron-won-early =
    .a = Eu sabia desde a sua primeira jogada.
    .b = Acabou cedo. Calei por educação.
    .c = Aquela abertura! Tentei não cantarolar.

nimatron-won =
    .a = Boa partida. Sobretudo para mim.
    .b = Esta é minha. Outra?
    .c = Nada mal, para um ser humano.
    .d = O próximo, por favor. Ou você de novo.
    .e = Eu lhe daria a mão, mas a minha queima.
    .f = Mais uma para a lista. E a lista é longa.
    .g = Não fique triste. Fui feito para isso.
    .h = Por pouco! Eu contei.
    .i = As lâmpadas nunca mentem.
    .j = Ânimo. Milhares já fizeram pior.
    .k = O Nimatron agradece a preferência.
    .l = Gostei, até onde meus fios permitem.
