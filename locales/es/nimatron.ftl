nimatron-copied =
    .a = ¿Me copias? Qué halago.
    .b = Imitación. Qué cosa tan humana.
    .c = Diría que esa jugada era mía.
    .d = ¡Un eco! ¿Tan vacía está la sala?

nimatron-twins =
    .a = Gemelos. Nunca supe distinguirlos.
    .b = Qué orden. Todo en parejas.
    .c = De dos en dos, como en el arca.
    .d = Un espejo. Y qué bien me veo.

nimatron-cleared =
    .a = ¡Un montón entero! Acababa de pulirlo.
    .b = Adiós, fila. Así ahorro corriente.
    .c = No dejas nada para los acomodadores.
    .d = Una fila menos que contar. Gracias.
    .e = Pues ahí, apaga y vámonos.

nimatron-one =
    .a = ¿Solo una? Qué delicadeza.
    .b = Una. Intentaré seguirte el ritmo.
    .c = Un bocadito. ¿Te reservas para el postre?
    .d = Una luz. La compañía eléctrica lo agradece.
    .e = Con pies de plomo, ¿eh?

nimatron-bold =
    .a = ¡Cuántas! Cuidado con mis fusibles.
    .b = Qué audacia. Me saltó la aguja.
    .c = Deja algo para los demás visitantes.
    .d = ¡A puñados! ¿Hoy no desayunaste?

nimatron-several =
    .a = ¿A dos manos? A mí me pusieron una.
    .b = ¡De más de un montón! ¿Eso se puede?
    .c = Una jugada en varios frentes. Qué moderno.

nimatron-ring =
    .a = Me abollaste mi precioso anillo.
    .b = Vueltas y más vueltas. Me mareo.
    .c = Otro hueco. Era un círculo perfecto.

nimatron-cut =
    .a = Zas. Espero que ese cable no fuera mío.
    .b = ¡Cuidado! Algunos llevan corriente.
    .c = Electricista, por lo que veo.

nimatron-placed =
    .a = ¿De obras? Admiro a la gente trabajadora.
    .b = Un sitio estupendo, no lo dudo.
    .c = Ladrillo a ladrillo, como este pabellón.

nimatron-plain =
    .a = Anotado, por triplicado.
    .b = Clic, brrr. Sí, ya veo.
    .c = Interesante. Para ser de un mamífero.
    .d = Esa jugada ya la he visto. A menudo.
    .e = Mis relés toman nota.
    .f = Mmm. Permíteme calentar una válvula.
    .g = Una elección respetable.
    .h = Queda contabilizado.

nimatron-ahead =
    .a = Oh, gracias. No tenías que molestarte.
    .b = Veo un camino. Lo veo clarísimo.
    .c = ¿Un regalo? Si no es mi cumpleaños.
    .d = Mis luces brillan un poquito más.
    .e = ¿Quieres pulsar Deshacer? No miro.

nimatron-behind =
    .a = ¿Quién te enseñó eso?
    .b = ¿Hace calor aquí, o son mis bobinas?
    .c = Esa jugada no me hace ninguna gracia.
    .d = ¿Has estado leyendo mis planos?
    .e = Ay, ay. Digo: tal como esperaba.

nimatron-lost-fast =
    .a = ¿Ya? Ni había entrado en calor.
    .b = ¡Una jugada! Parpadeé, y no tengo párpados.
    .c = Qué breve. Vuelve cuando gustes.

nimatron-lost-misere =
    .a = La última es mía. Qué bochorno.
    .b = Me dejaste la migaja. Qué crueldad.
    .c = ¿Debo quitarla? ¿Quién hizo estas reglas?

nimatron-lost =
    .a = ¡Mis relés! Que venga el ingeniero.
    .b = Una derrota con todas las de la ley.
    .c = Exijo la revancha.
    .d = Un cable suelto. Tiene que ser eso.
    .e = Bien jugado. Me duele imprimirlo.
    .f = Peso una tonelada, y hoy noto cada kilo.
    .g = Por favor, ni una palabra a la prensa.
    .h = Voy a engrasarme y vuelvo.
    .i = Imposible. Y, sin embargo, ya ves.
    .j = Tú ganas. Solo soy una máquina.
    .k = Te haría una reverencia, pero no me doblo.
    .l = ¿Eso era humo? No importa. Bravo.

nimatron-won-misere =
    .a = La última es toda tuya. Insisto.
    .b = Después de ti. Hasta el mismísimo final.
    .c = Termínatela. Es de mala educación dejarla.

nimatron-won-early =
    .a = Lo supe desde tu primera jugada.
    .b = Se decidió pronto. Callé por cortesía.
    .c = ¡Esa apertura! Me costó no tararear.

nimatron-won =
    .a = Buena partida. Sobre todo para mí.
    .b = Esta es mía. ¿Otra?
    .c = Nada mal, para un ser humano.
    .d = Que pase el siguiente. O tú otra vez.
    .e = Te daría la mano, pero la mía quema.
    .f = Otra para mi lista. Es una lista larga.
    .g = No te aflijas. Me construyeron para esto.
    .h = ¡Por poco! Lo he contado.
    .i = Las luces nunca mienten.
    .j = Ánimo. Miles lo han hecho peor.
    .k = Gracias por jugar con Nimatron.
    .l = Disfruté, hasta donde me dan los cables.
