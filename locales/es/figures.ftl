figure-columns = Columnas binarias
figure-nim-sum = Suma nim
figure-heap = Montón { $heap }
figure-bit = Bit del { $bundle } del montón { $heap }
figure-rest = Los demás
    .note =
        { $count ->
            [one] «Los demás» es la suma nim de { $count } montón más.
           *[other] «Los demás» es la suma nim de los otros { $count } montones.
        }
figure-cancelled = anulado
figure-left-over = Sobra:
    .nothing = nada, es decir, 0
figure-reveal = Mostrar una columna
figure-hide-again = Volver a ocultar
figure-too-many-bundles =
    { $count ->
        [one] Estos montones forman { $count } paquete.
       *[other] Estos montones forman { $count } paquetes.
    } Hay demasiados montones para dibujarlos.
figure-pairs-cancel =
    { $pairs ->
        [one] Se anula { $pairs } pareja.
       *[other] Se anulan { $pairs } parejas.
    }
figure-revealed-column = La columna { $column } da { $digit }.
figure-revealed-sum = La suma nim es { $sum }.
analyze-nothing-to-take = No hay nada que quitar.
analyze-odd-column = Hay una por cada montón con un 1 en la columna impar más a la izquierda, la { $column }.
