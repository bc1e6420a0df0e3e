<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr">
 <context>
  <name>escarmouche</name>
  <message>
   <source>(Body + analysis skill) ÷ 2 + Handling − wound penalty</source>
   <translation>(Corps + compétence d’analyse) ÷ 2 + Maniabilité − malus</translation>
  </message>
  <message>
   <source>(Body {body} + {skill} {rating}) ÷ 2</source>
   <translation>(Corps {body} + {skill} {rating}) ÷ 2</translation>
  </message>
  <message>
   <source>({full} full − {damage} damaged) ÷ 2, at least 1</source>
   <translation>({full:# pleine|# pleines} − {damage:# abîmée|# abîmées}) ÷ 2, au moins 1</translation>
  </message>
  <message>
   <source>+1 bought with Willpower</source>
   <translation>+1 acheté avec de la Volonté</translation>
  </message>
  <message>
   <source>+1 die</source>
   <translation>+1 dé</translation>
  </message>
  <message>
   <source>+1 to initiative.</source>
   <translation>+1 à l’initiative.</translation>
  </message>
  <message>
   <source>+{bonus} on the next test</source>
   <translation>+{bonus} au prochain test</translation>
  </message>
  <message>
   <source>+{count:# success|# successes} from “{gift}”</source>
   <translation>+{count:# succès|# succès} grâce à « {gift} »</translation>
  </message>
  <message>
   <source>+{count} put into the feint</source>
   <translation>+{count} pour la feinte</translation>
  </message>
  <message>
   <source>+{count} to rush</source>
   <translation>+{count} pour précipiter</translation>
  </message>
  <message>
   <source>+{reserve} from the charge</source>
   <translation>+{reserve} grâce à la charge</translation>
  </message>
  <message>
   <source>1 AP fills 2 boxes, or mends 1.</source>
   <translation>1 PA remplit 2 cases, ou en répare 1.</translation>
  </message>
  <message>
   <source>1 AP fills 2 boxes. Guard = (full − damaged) ÷ 2, at least 1.</source>
   <translation>1 PA remplit 2 cases. Garde = (pleines − abîmées) ÷ 2, au moins 1.</translation>
  </message>
  <message>
   <source>1 AP less, but −2 on the test.</source>
   <translation>1 PA de moins, mais −2 au test.</translation>
  </message>
  <message>
   <source>1 AP to put a weapon away, and 1 to draw one or pick it up. Dropping is free.</source>
   <translation>1 PA pour rengainer, 1 pour dégainer ou ramasser une arme. Lâcher est gratuit.</translation>
  </message>
  <message>
   <source>1 success is 1 m. Drag the token, or click a lit square.</source>
   <translation>1 succès = 1 m. Faites glisser le pion, ou cliquez sur une case éclairée.</translation>
  </message>
  <message>
   <source>10s explode</source>
   <translation>Les 10 explosent</translation>
  </message>
  <message>
   <source>10s explode against a target that is flanked, hampered, immobilised or taken from behind.</source>
   <translation>Les 10 explosent contre une cible prise de flanc ou de dos, gênée ou immobilisée.</translation>
  </message>
  <message>
   <source>1d6 + {total}</source>
   <translation>1d6 + {total}</translation>
  </message>
  <message>
   <source>1s implode</source>
   <translation>Les 1 implosent</translation>
  </message>
  <message>
   <source>A Disturbance each, face down: {who}.</source>
   <translation>Une Perturbation par personne, face cachée : {who}.</translation>
  </message>
  <message>
   <source>A badge on the track lets someone rush in first.</source>
   <translation>Un badge sur la piste permet à quelqu’un de se précipiter avant.</translation>
  </message>
  <message>
   <source>A blank sheet to fill in freely, with no budget.</source>
   <translation>Une fiche vierge à remplir librement, sans budget.</translation>
  </message>
  <message>
   <source>A blank sheet…</source>
   <translation>Une fiche vierge…</translation>
  </message>
  <message>
   <source>A bond with a higher power, whose reach is the GM’s call.</source>
   <translation>Un lien avec une puissance supérieure, dont le MJ fixe la portée.</translation>
  </message>
  <message>
   <source>A botch counts as 0. What goes wrong is yours to tell.</source>
   <translation>Un échec critique compte pour 0. À vous de raconter ce qui tourne mal.</translation>
  </message>
  <message>
   <source>A broken rule does not stop you from finishing: the GM may accept it, and the log will say so.</source>
   <translation>Une entorse aux règles n’empêche pas de terminer : le MJ peut l’accepter, et le journal le notera.</translation>
  </message>
  <message>
   <source>A cell measures from 0.1 to 50 m.</source>
   <translation>Une case mesure de 0,1 à 50 m.</translation>
  </message>
  <message>
   <source>A character has {most} conditions at most.</source>
   <translation>Un personnage subit {most} effets au plus.</translation>
  </message>
  <message>
   <source>A character is out with as many Wounds as hit points, instead of one more. The book says both.</source>
   <translation>On est hors combat dès qu’on a autant de Blessures que de PV, et non une de plus. Le livre dit l’un et l’autre.</translation>
  </message>
  <message>
   <source>A charge ends next to its target.</source>
   <translation>Une charge se termine au contact de sa cible.</translation>
  </message>
  <message>
   <source>A charge runs at the target announced. Go back to Announcement to change it.</source>
   <translation>Une charge vise la cible annoncée. Revenez à l’Annonce pour en changer.</translation>
  </message>
  <message>
   <source>A charge runs {shortest} to {longest} m, not {metres}.</source>
   <translation>Une charge se court sur {shortest} à {longest} m, pas sur {metres}.</translation>
  </message>
  <message>
   <source>A copy of “{item}”</source>
   <translation>Une copie de « {item} »</translation>
  </message>
  <message>
   <source>A counter-attack, which replaces this action by an opposed test.</source>
   <translation>Une contre-attaque, qui remplace cette action par un test opposé.</translation>
  </message>
  <message>
   <source>A dangerous fight for {side}.</source>
   <translation>{side} : un combat dangereux.</translation>
  </message>
  <message>
   <source>A door is closed.</source>
   <translation>Une porte se referme.</translation>
  </message>
  <message>
   <source>A door is opened.</source>
   <translation>Une porte s’ouvre.</translation>
  </message>
  <message>
   <source>A fall, a fire…</source>
   <translation>Chute, brûlure…</translation>
  </message>
  <message>
   <source>A fate that the story will not let go to waste.</source>
   <translation>Un destin que l’histoire ne laissera pas se perdre.</translation>
  </message>
  <message>
   <source>A few lines…</source>
   <translation>Quelques lignes…</translation>
  </message>
  <message>
   <source>A fight</source>
   <translation>Un combat</translation>
  </message>
  <message>
   <source>A fight against {who}</source>
   <translation>Combat contre {who}</translation>
  </message>
  <message>
   <source>A fight is going on there. End it first.</source>
   <translation>Un combat s’y déroule. Terminez-le d’abord.</translation>
  </message>
  <message>
   <source>A fight ready to play, with hints along the way.</source>
   <translation>Un combat prêt à jouer, avec des conseils en cours de route.</translation>
  </message>
  <message>
   <source>A fight uses three: one to read it, one to guard with, and that of the weapon.</source>
   <translation>Trois servent en combat : une pour l’analyse, une pour la Garde, et celle de l’arme.</translation>
  </message>
  <message>
   <source>A group is made of opponents.</source>
   <translation>Un groupe ne compte que des adversaires.</translation>
  </message>
  <message>
   <source>A guard skill, and the one to strike with a shield.</source>
   <translation>Une compétence de garde, qui sert aussi à frapper du bouclier.</translation>
  </message>
  <message>
   <source>A guard skill, for those who stop blows with a blade.</source>
   <translation>Une compétence de garde, pour qui arrête les coups du fer.</translation>
  </message>
  <message>
   <source>A guard skill: each point is one box of guard.</source>
   <translation>Une compétence de garde : chaque point donne une case de Garde.</translation>
  </message>
  <message>
   <source>A hit with no margin</source>
   <translation>Un coup sans marge</translation>
  </message>
  <message>
   <source>A hit! The margin is already spread for the best, on the right. Click the boxes to spread it otherwise, then press Enter.</source>
   <translation>Touché ! La marge est déjà répartie au mieux, à droite. Cliquez sur les cases pour la répartir autrement, puis appuyez sur Entrée.</translation>
  </message>
  <message>
   <source>A level has two boxes up to Body, and one above.</source>
   <translation>Deux cases par degré jusqu’au Corps, une seule au-delà.</translation>
  </message>
  <message>
   <source>A load costs 1 Endurance less.</source>
   <translation>Une charge coûte 1 d’Endurance de moins.</translation>
  </message>
  <message>
   <source>A locked door is opened.</source>
   <translation>Une serrure cède, et la porte s’ouvre.</translation>
  </message>
  <message>
   <source>A map holds at most {most} floors, and as many props, pen strokes or notes.</source>
   <translation>Un plan compte au plus {most} sols, et autant de décors, de traits ou de notes.</translation>
  </message>
  <message>
   <source>A map holds up to {most} pieces of wall.</source>
   <translation>Une carte compte au plus {most} segments de mur.</translation>
  </message>
  <message>
   <source>A modifier, from −12 to +12, is typed by itself before the roll. Then type the faces, or the total without a sign.</source>
   <translation>Un modificateur, de −12 à +12, se saisit seul, avant le jet. Saisissez ensuite les faces, ou le total sans signe.</translation>
  </message>
  <message>
   <source>A move’s cost in AP.</source>
   <translation>Le coût d’un déplacement, en PA.</translation>
  </message>
  <message>
   <source>A name needs between 1 and {limit} characters.</source>
   <translation>Un nom compte de 1 à {limit} caractères.</translation>
  </message>
  <message>
   <source>A name that opens doors.</source>
   <translation>Un nom qui ouvre des portes.</translation>
  </message>
  <message>
   <source>A new character’s armour may be no heavier than this.</source>
   <translation>L’armure d’un nouveau personnage ne peut pas être plus lourde.</translation>
  </message>
  <message>
   <source>A note for you alone (leave empty for none)</source>
   <translation>Une note pour vous uniquement (vide : aucune)</translation>
  </message>
  <message>
   <source>A note for yourself…</source>
   <translation>Une note pour vous…</translation>
  </message>
  <message>
   <source>A number of successes cannot be negative.</source>
   <translation>Un nombre de succès ne peut pas être négatif.</translation>
  </message>
  <message>
   <source>A panache of Appearance lasts as many turns as Appearance, fading by a die a turn.</source>
   <translation>Un panache d’Apparence dure autant de tours que l’Apparence, en perdant un dé par tour.</translation>
  </message>
  <message>
   <source>A panache of Charisma lasts as many turns as Charisma, fading by a die a turn.</source>
   <translation>Un panache de Charisme dure autant de tours que le Charisme, en perdant un dé par tour.</translation>
  </message>
  <message>
   <source>A picture…</source>
   <translation>Une image…</translation>
  </message>
  <message>
   <source>A pool has at least one die.</source>
   <translation>On lance toujours au moins un dé.</translation>
  </message>
  <message>
   <source>A pool of d6: 4 or more succeeds, and a 6 adds a die</source>
   <translation>Une poignée de d6 : succès sur 4 ou plus, et un 6 ajoute un dé</translation>
  </message>
  <message>
   <source>A quick roll lifts the penalty for being too close, for as many turns as Wits.</source>
   <translation>Un jet rapide annule le malus d’un adversaire trop proche, pendant autant de tours que l’Astuce.</translation>
  </message>
  <message>
   <source>A round passes</source>
   <translation>Un tour passe</translation>
  </message>
  <message>
   <source>A round passes.</source>
   <translation>Un tour passe.</translation>
  </message>
  <message>
   <source>A run of {metres} m</source>
   <translation>Course de {metres} m</translation>
  </message>
  <message>
   <source>A secret door is found.</source>
   <translation>Une porte secrète est découverte.</translation>
  </message>
  <message>
   <source>A shot at someone who defends has their Dexterity or Perception + Dodge for difficulty, if higher.</source>
   <translation>Contre qui se défend, un tir a pour difficulté sa Dextérité ou sa Perception + Esquive, si c’est plus haut.</translation>
  </message>
  <message>
   <source>A shot is at −1 against a target at the corner of a wall, −2 behind low cover and −3 through a slit.</source>
   <translation>Un tir est à −1 contre une cible à l’angle d’un mur, à −2 derrière un couvert bas et à −3 par une meurtrière.</translation>
  </message>
  <message>
   <source>A skill of your own. It can analyse, guard, or wield a weapon that names it.</source>
   <translation>Une compétence de votre cru. Elle peut servir à l’analyse, à la Garde, ou à une arme qui la désigne.</translation>
  </message>
  <message>
   <source>A speciality needs {trait} {needed}.</source>
   <translation>Une spécialité demande {needed} en {trait}.</translation>
  </message>
  <message>
   <source>A stalemate.</source>
   <translation>Une impasse.</translation>
  </message>
  <message>
   <source>A step back escapes a blow. Otherwise it is enough to be in reach before or after moving.</source>
   <translation>Un pas en arrière suffit à éviter un coup. Sinon, il suffit d’être à portée avant ou après les déplacements.</translation>
  </message>
  <message>
   <source>A straight run of 3 to 6 m. Its successes are added to next turn’s Strength action.</source>
   <translation>Une course de 3 à 6 m en ligne droite. Ses succès s’ajoutent à l’action de Force du tour suivant.</translation>
  </message>
  <message>
   <source>A trait of {needed} or more may have one</source>
   <translation>Possible à partir de {needed} dans un trait</translation>
  </message>
  <message>
   <source>A walkover for {side}.</source>
   <translation>{side} : une promenade.</translation>
  </message>
  <message>
   <source>A weapon deals no damage of its own. The source text gives only the longsword’s reach: the other figures are ours, and you can change them for this campaign.</source>
   <translation>Une arme n’a pas de dégâts propres. Le texte d’origine ne donne que l’allonge de l’épée longue : les autres valeurs sont les nôtres, et vous pouvez les changer pour cette campagne.</translation>
  </message>
  <message>
   <source>A weapon sets the Ability and the reach. Protection fills the Defence deck, but may cap dice.</source>
   <translation>L’arme fixe la Capacité et l’allonge. Les protections garnissent le paquet de Défense, mais peuvent plafonner les dés.</translation>
  </message>
  <message>
   <source>AP to the guard</source>
   <translation>PA en garde</translation>
  </message>
  <message>
   <source>Abilities</source>
   <translation>Capacités</translation>
  </message>
  <message>
   <source>Ability</source>
   <translation>Capacité</translation>
  </message>
  <message>
   <source>About Escarmouche</source>
   <translation>À propos d’Escarmouche</translation>
  </message>
  <message>
   <source>Accept and finish</source>
   <translation>Accepter et terminer</translation>
  </message>
  <message>
   <source>Act all the same</source>
   <translation>Agir quand même</translation>
  </message>
  <message>
   <source>Action</source>
   <translation>Action</translation>
  </message>
  <message>
   <source>Action points</source>
   <translation>Points d’action</translation>
  </message>
  <message>
   <source>Action points gained, for one round, by those who take the others by surprise.</source>
   <translation>Points d’action gagnés, pour un round, par ceux qui prennent les autres par surprise.</translation>
  </message>
  <message>
   <source>Action points, a guard gauge, and boxes for wounds and fatigue</source>
   <translation>Des points d’action, une jauge de garde, des cases de blessure et de fatigue</translation>
  </message>
  <message>
   <source>Actions −{malus}</source>
   <translation>Actions −{malus}</translation>
  </message>
  <message>
   <source>Acts from next turn</source>
   <translation>Agira au prochain tour</translation>
  </message>
  <message>
   <source>Adaptation</source>
   <translation>Adaptation</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Ajouter</translation>
  </message>
  <message>
   <source>Add a gift</source>
   <translation>Ajouter un don</translation>
  </message>
  <message>
   <source>Add a line to the log</source>
   <translation>Ajouter une ligne au journal</translation>
  </message>
  <message>
   <source>Add a picture…</source>
   <translation>Ajouter une image…</translation>
  </message>
  <message>
   <source>Add a weapon</source>
   <translation>Ajouter une arme</translation>
  </message>
  <message>
   <source>Add an item</source>
   <translation>Ajouter un objet</translation>
  </message>
  <message>
   <source>Add characters</source>
   <translation>Ajouter des personnages</translation>
  </message>
  <message>
   <source>Add gear</source>
   <translation>Ajouter du matériel</translation>
  </message>
  <message>
   <source>Add opponents</source>
   <translation>Ajouter des adversaires</translation>
  </message>
  <message>
   <source>Add {count:# character|# characters}</source>
   <translation>Ajouter {count:# personnage|# personnages}</translation>
  </message>
  <message>
   <source>Add {who}</source>
   <translation>En plus : {who}</translation>
  </message>
  <message>
   <source>Added to this turn’s successes.</source>
   <translation>S’ajoute aux succès de ce tour.</translation>
  </message>
  <message>
   <source>Advantage</source>
   <translation>Avantage</translation>
  </message>
  <message>
   <source>Advantage: throw the lowest die again, and type it after the others. Forcing counts the dice as typed.</source>
   <translation>Avantage : relancez le plus petit dé et saisissez-le à la suite. Forcer compte les dés tels quels.</translation>
  </message>
  <message>
   <source>Affrontement follows “Le combat physique”, from the Gobelin Labs rules by Etienne Safa.</source>
   <translation>Affrontement suit « Le combat physique », tiré des règles Gobelin Labs d’Etienne Safa.</translation>
  </message>
  <message>
   <source>After a charge, {who} must strike, push or knock down with Strength.</source>
   <translation>Après une charge, {who} doit frapper, pousser ou renverser en Force.</translation>
  </message>
  <message>
   <source>After counters and the Defence deck, before the cards’ own effects.</source>
   <translation>Après les contres et la Défense, avant les effets des cartes.</translation>
  </message>
  <message>
   <source>After this exchange</source>
   <translation>Après cet échange</translation>
  </message>
  <message>
   <source>Against Guard {guard}</source>
   <translation>Contre Garde {guard}</translation>
  </message>
  <message>
   <source>Against the rules</source>
   <translation>Hors des règles</translation>
  </message>
  <message>
   <source>Aim</source>
   <translation>Viser</translation>
  </message>
  <message>
   <source>Aiming</source>
   <translation>Visée</translation>
  </message>
  <message>
   <source>Alertness</source>
   <translation>Vigilance</translation>
  </message>
  <message>
   <source>Align the grid</source>
   <translation>Caler la grille</translation>
  </message>
  <message>
   <source>All</source>
   <translation>Tout</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>Tous les fichiers</translation>
  </message>
  <message>
   <source>All of it, as Markdown…</source>
   <translation>En entier, en Markdown…</translation>
  </message>
  <message>
   <source>All of it, as PDF…</source>
   <translation>En entier, en PDF…</translation>
  </message>
  <message>
   <source>All: {name}</source>
   <translation>Tous : {name}</translation>
  </message>
  <message>
   <source>Allies</source>
   <translation>Alliés</translation>
  </message>
  <message>
   <source>Allies or enemies this near feel it on the next turn.</source>
   <translation>Les alliés ou les ennemis à cette distance en ressentent l’effet au tour suivant.</translation>
  </message>
  <message>
   <source>Allies shaken</source>
   <translation>Alliés perturbés</translation>
  </message>
  <message>
   <source>Altar</source>
   <translation>Autel</translation>
  </message>
  <message>
   <source>Ammunition for: {item}</source>
   <translation>Munitions pour : {item}</translation>
  </message>
  <message>
   <source>Among the heroes, out of the fight: {who}.</source>
   <translation>Chez les héros, hors combat : {who}.</translation>
  </message>
  <message>
   <source>An action costs at least 1 AP, so being sloppy saves nothing here.</source>
   <translation>Une action coûte au moins 1 PA : la bâcler ne fait rien gagner ici.</translation>
  </message>
  <message>
   <source>An ally fights the same target</source>
   <translation>Un allié combat la même cible</translation>
  </message>
  <message>
   <source>An area reaches {most} m at most.</source>
   <translation>Une zone s’étend sur {most} m au plus.</translation>
  </message>
  <message>
   <source>An attack’s cost in AP, and the AP added each round.</source>
   <translation>Le coût d’une attaque, et les PA gagnés à chaque round.</translation>
  </message>
  <message>
   <source>An even fight.</source>
   <translation>Un combat équilibré.</translation>
  </message>
  <message>
   <source>An item has a count of up to {most}, and a note of up to {limit} characters.</source>
   <translation>Un objet se compte jusqu’à {most}, et sa note tient en {limit} caractères.</translation>
  </message>
  <message>
   <source>An item’s menu can make it ammunition, which each shot counts down.</source>
   <translation>Le menu d’un objet peut en faire des munitions, décomptées à chaque tir.</translation>
  </message>
  <message>
   <source>An item…</source>
   <translation>Un objet…</translation>
  </message>
  <message>
   <source>Analysis skill</source>
   <translation>Compétence d’analyse</translation>
  </message>
  <message>
   <source>Analysis: {skill}</source>
   <translation>Analyse : {skill}</translation>
  </message>
  <message>
   <source>Announce this pool</source>
   <translation>Annoncer ce jet</translation>
  </message>
  <message>
   <source>Announcement</source>
   <translation>Annonce</translation>
  </message>
  <message>
   <source>Another program, often a sync or an antivirus, is holding the file.</source>
   <translation>Un autre programme, souvent une synchronisation ou un antivirus, retient le fichier.</translation>
  </message>
  <message>
   <source>Another size…</source>
   <translation>Autre taille…</translation>
  </message>
  <message>
   <source>Another skill</source>
   <translation>Autre compétence</translation>
  </message>
  <message>
   <source>Another skill: type its name, then Enter</source>
   <translation>Autre compétence : tapez son nom, puis Entrée</translation>
  </message>
  <message>
   <source>Another skill…</source>
   <translation>Autre compétence…</translation>
  </message>
  <message>
   <source>Another…</source>
   <translation>Autre…</translation>
  </message>
  <message>
   <source>Any object</source>
   <translation>Un objet</translation>
  </message>
  <message>
   <source>Anything else, at the price that you set, with or without a test.</source>
   <translation>Tout le reste, au prix que vous fixez, avec ou sans test.</translation>
  </message>
  <message>
   <source>Appearance</source>
   <translation>Apparence</translation>
  </message>
  <message>
   <source>Apply</source>
   <translation>Appliquer</translation>
  </message>
  <message>
   <source>Apply version {number}</source>
   <translation>Appliquer la version {number}</translation>
  </message>
  <message>
   <source>Appraisal of {who}: {findings}.</source>
   <translation>Ce qu’on apprend sur {who} : {findings}.</translation>
  </message>
  <message>
   <source>Appraise gear</source>
   <translation>Évaluer l’équipement</translation>
  </message>
  <message>
   <source>Appraise technique</source>
   <translation>Évaluer la technique</translation>
  </message>
  <message>
   <source>Archer</source>
   <translation>Archer</translation>
  </message>
  <message>
   <source>Archetypes</source>
   <translation>Archétypes</translation>
  </message>
  <message>
   <source>Area</source>
   <translation>Zone</translation>
  </message>
  <message>
   <source>Armour</source>
   <translation>Armure</translation>
  </message>
  <message>
   <source>Armour limits it to {cap} in a pool.</source>
   <translation>L’armure limite ce trait à {cap} dans un jet.</translation>
  </message>
  <message>
   <source>Armour protects</source>
   <translation>L’armure protège</translation>
  </message>
  <message>
   <source>Armours</source>
   <translation>Armures</translation>
  </message>
  <message>
   <source>Armour’s limit</source>
   <translation>Limite de l’armure</translation>
  </message>
  <message>
   <source>As it stands</source>
   <translation>En l’état</translation>
  </message>
  <message>
   <source>As the file says</source>
   <translation>Selon le fichier</translation>
  </message>
  <message>
   <source>As the players know it</source>
   <translation>Ce qu’en savent les joueurs</translation>
  </message>
  <message>
   <source>At 5, a gift turns a Disturbance face down.</source>
   <translation>À 5, un don permet de poser une Perturbation face cachée.</translation>
  </message>
  <message>
   <source>At breaking point</source>
   <translation>À bout de nerfs</translation>
  </message>
  <message>
   <source>At least {successes}: {chance}</source>
   <translation>Au moins {successes} : {chance}</translation>
  </message>
  <message>
   <source>At random</source>
   <translation>Au hasard</translation>
  </message>
  <message>
   <source>Athletics</source>
   <translation>Sport</translation>
  </message>
  <message>
   <source>Attack</source>
   <translation>Attaquer</translation>
  </message>
  <message>
   <source>Attacks against this character are at −2 difficulty.</source>
   <translation>Les attaques contre ce personnage se font à −2 en difficulté.</translation>
  </message>
  <message>
   <source>Attacks, shoots, parries and moves, all with one roll.</source>
   <translation>Pour attaquer, tirer, parer et se déplacer, d’un même jet.</translation>
  </message>
  <message>
   <source>Attribute</source>
   <translation>Attribut</translation>
  </message>
  <message>
   <source>Attribute and Ability</source>
   <translation>Attribut et Capacité</translation>
  </message>
  <message>
   <source>Attributes</source>
   <translation>Attributs</translation>
  </message>
  <message>
   <source>Attributes and Willpower</source>
   <translation>Attributs et Volonté</translation>
  </message>
  <message>
   <source>Auto</source>
   <translation>Auto</translation>
  </message>
  <message>
   <source>Automatic opponents</source>
   <translation>Adversaires automatiques</translation>
  </message>
  <message>
   <source>Avatar</source>
   <translation>Avatar</translation>
  </message>
  <message>
   <source>Awareness</source>
   <translation>Conscience</translation>
  </message>
  <message>
   <source>Back to the app’s proposal</source>
   <translation>Revenir à la répartition proposée</translation>
  </message>
  <message>
   <source>Back to the best spread</source>
   <translation>Revenir à la meilleure répartition</translation>
  </message>
  <message>
   <source>Back to the fight</source>
   <translation>Revenir au combat</translation>
  </message>
  <message>
   <source>Back to the sheet</source>
   <translation>Revenir à la fiche</translation>
  </message>
  <message>
   <source>Back to their places, unhurt</source>
   <translation>Tous à leur place, indemnes</translation>
  </message>
  <message>
   <source>Background</source>
   <translation>Historiques et bourse</translation>
  </message>
  <message>
   <source>Backgrounds</source>
   <translation>Historiques</translation>
  </message>
  <message>
   <source>Backgrounds take {count:# point|# points} more than the {most} allowed.</source>
   <translation>Les Historiques dépassent de {count:# point|# points} les {most} permis.</translation>
  </message>
  <message>
   <source>Backstory</source>
   <translation>Passé</translation>
  </message>
  <message>
   <source>Backstory and notes</source>
   <translation>Passé et notes</translation>
  </message>
  <message>
   <source>Backups</source>
   <translation>Copies de secours</translation>
  </message>
  <message>
   <source>Backups of which campaign?</source>
   <translation>Les copies de secours de quelle campagne ?</translation>
  </message>
  <message>
   <source>Backups…</source>
   <translation>Copies de secours…</translation>
  </message>
  <message>
   <source>Balance the fight</source>
   <translation>Équilibrer le combat</translation>
  </message>
  <message>
   <source>Balanced</source>
   <translation>Équilibré</translation>
  </message>
  <message>
   <source>Balance…</source>
   <translation>Équilibrer…</translation>
  </message>
  <message>
   <source>Bar</source>
   <translation>Comptoir</translation>
  </message>
  <message>
   <source>Bare hands</source>
   <translation>Mains nues</translation>
  </message>
  <message>
   <source>Barrel</source>
   <translation>Tonneau</translation>
  </message>
  <message>
   <source>Battering ram</source>
   <translation>Bélier de combat</translation>
  </message>
  <message>
   <source>Bear</source>
   <translation>Ours</translation>
  </message>
  <message>
   <source>Beating the holder’s roll: {chance}</source>
   <translation>Battre le jet de qui étreint : {chance}</translation>
  </message>
  <message>
   <source>Bed</source>
   <translation>Lit</translation>
  </message>
  <message>
   <source>Begin with # to name a new scene.</source>
   <translation>Commencez par # pour nommer une nouvelle scène.</translation>
  </message>
  <message>
   <source>Bench</source>
   <translation>Banc</translation>
  </message>
  <message>
   <source>Bestiary</source>
   <translation>Bestiaire</translation>
  </message>
  <message>
   <source>Between 1 and {most} can come at once.</source>
   <translation>On peut en faire venir de 1 à {most} à la fois.</translation>
  </message>
  <message>
   <source>Bewilderer</source>
   <translation>Déboussoleur</translation>
  </message>
  <message>
   <source>Bird of prey</source>
   <translation>Oiseau de proie</translation>
  </message>
  <message>
   <source>Black</source>
   <translation>Noir</translation>
  </message>
  <message>
   <source>Blank grid</source>
   <translation>Grille vierge</translation>
  </message>
  <message>
   <source>Blank it</source>
   <translation>Écran noir</translation>
  </message>
  <message>
   <source>Blank sheet</source>
   <translation>Fiche vierge</translation>
  </message>
  <message>
   <source>Blank the players’ screen</source>
   <translation>Masquer l’écran des joueurs</translation>
  </message>
  <message>
   <source>Block this square</source>
   <translation>Bloquer cette case</translation>
  </message>
  <message>
   <source>Blue</source>
   <translation>Bleu</translation>
  </message>
  <message>
   <source>Boar</source>
   <translation>Sanglier</translation>
  </message>
  <message>
   <source>Board</source>
   <translation>Plateau</translation>
  </message>
  <message>
   <source>Body</source>
   <translation>Corps</translation>
  </message>
  <message>
   <source>Body + Mind</source>
   <translation>Corps + Mental</translation>
  </message>
  <message>
   <source>Body and Mind</source>
   <translation>Corps et Mental</translation>
  </message>
  <message>
   <source>Body and Mind add up to {total}, and the budget is {most}.</source>
   <translation>Corps et Mental font {total}, pour un budget de {most}.</translation>
  </message>
  <message>
   <source>Body {body} · Mind {mind}</source>
   <translation>Corps {body} · Mental {mind}</translation>
  </message>
  <message>
   <source>Body {body}, Mind {mind}, {points} AP, Wound {wounds}, Fatigue {fatigue}; carries {gear}</source>
   <translation>Corps {body}, Mental {mind}, {points} PA, Blessure {wounds}, Fatigue {fatigue} ; matériel : {gear}</translation>
  </message>
  <message>
   <source>Bonus for surprise</source>
   <translation>Bonus de surprise</translation>
  </message>
  <message>
   <source>Bonus points</source>
   <translation>Points bonus</translation>
  </message>
  <message>
   <source>Books that others would like to read.</source>
   <translation>Des livres que d’autres aimeraient lire.</translation>
  </message>
  <message>
   <source>Botch</source>
   <translation>Échec critique</translation>
  </message>
  <message>
   <source>Botch!</source>
   <translation>Échec crit.</translation>
  </message>
  <message>
   <source>Botch: {chance}</source>
   <translation>Échec critique : {chance}</translation>
  </message>
  <message>
   <source>Both are optional and cost no points. A gift needs its Ability at 5.</source>
   <translation>Les deux sont facultatifs et gratuits. Un don demande sa Capacité à 5.</translation>
  </message>
  <message>
   <source>Both roll their weapon’s skill, and the difference adds to the running margin. Press Enter, or type each roll.</source>
   <translation>Chacun teste la compétence de son arme, et l’écart s’ajoute à la marge en cours. Appuyez sur Entrée, ou saisissez chaque jet.</translation>
  </message>
  <message>
   <source>Boulder</source>
   <translation>Rocher</translation>
  </message>
  <message>
   <source>Boxes</source>
   <translation>Cases</translation>
  </message>
  <message>
   <source>Boxes dealt</source>
   <translation>Cases infligées</translation>
  </message>
  <message>
   <source>Boxes taken</source>
   <translation>Cases subies</translation>
  </message>
  <message>
   <source>Brawl</source>
   <translation>Bagarre</translation>
  </message>
  <message>
   <source>Brawler</source>
   <translation>Bagarreur</translation>
  </message>
  <message>
   <source>Brazier</source>
   <translation>Brasero</translation>
  </message>
  <message>
   <source>Break free</source>
   <translation>Se libérer</translation>
  </message>
  <message>
   <source>Break off</source>
   <translation>Rompre</translation>
  </message>
  <message>
   <source>Brigand</source>
   <translation>Brigand</translation>
  </message>
  <message>
   <source>Bring in</source>
   <translation>Renfort</translation>
  </message>
  <message>
   <source>Bring the party here</source>
   <translation>Amener les héros ici</translation>
  </message>
  <message>
   <source>Broken</source>
   <translation>Brisée</translation>
  </message>
  <message>
   <source>Brute</source>
   <translation>Brute</translation>
  </message>
  <message>
   <source>Budget of this campaign</source>
   <translation>Budget de cette campagne</translation>
  </message>
  <message>
   <source>Built with Qt {qt} and PySide6 {pyside}, © The Qt Company Ltd. and other contributors. Both are used under the GNU Lesser General Public License (LGPL), version 3, and their source is at code.qt.io.</source>
   <translation>Réalisé avec Qt {qt} et PySide6 {pyside}, © The Qt Company Ltd. et autres contributeurs. Tous deux sont utilisés sous la licence publique générale limitée GNU (LGPL), version 3, et leurs sources se trouvent sur code.qt.io.</translation>
  </message>
  <message>
   <source>Bush</source>
   <translation>Buisson</translation>
  </message>
  <message>
   <source>Buy: {trait}</source>
   <translation>Acheter : {trait}</translation>
  </message>
  <message>
   <source>By engaging, {who} would lead: {chance}</source>
   <translation>En engageant, {who} mènerait : {chance}</translation>
  </message>
  <message>
   <source>Cadre: {who}</source>
   <translation>Cadre : {who}</translation>
  </message>
  <message>
   <source>Campaigns</source>
   <translation>Campagnes</translation>
  </message>
  <message>
   <source>Campfire</source>
   <translation>Feu de camp</translation>
  </message>
  <message>
   <source>Can only flee or pass, until some Willpower comes back.</source>
   <translation>Ne peut que fuir ou passer son tour, jusqu’à regagner de la Volonté.</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Annuler</translation>
  </message>
  <message>
   <source>Cannon</source>
   <translation>Canon</translation>
  </message>
  <message>
   <source>Cannot engage</source>
   <translation>Engagement impossible</translation>
  </message>
  <message>
   <source>Cannot move, strike, shoot or counter. Attacks against this character are at difficulty 2.</source>
   <translation>Ne peut ni bouger, ni frapper, ni tirer, ni contrer. On l’attaque à difficulté 2.</translation>
  </message>
  <message>
   <source>Cannot move. Standing up costs 1 success. Easier to strike, harder to shoot.</source>
   <translation>Ne peut pas se déplacer. Se relever coûte 1 succès. Plus facile à frapper, plus difficile à viser.</translation>
  </message>
  <message>
   <source>Cap: 6 − max(0, {fatigue} − {mind}) → {cap}</source>
   <translation>Plafond : 6 − max(0, {fatigue} − {mind}) → {cap}</translation>
  </message>
  <message>
   <source>Caparisoned</source>
   <translation>Caparaçonné</translation>
  </message>
  <message>
   <source>Captain</source>
   <translation>Capitaine</translation>
  </message>
  <message>
   <source>Cards</source>
   <translation>Cartes</translation>
  </message>
  <message>
   <source>Cards dealt</source>
   <translation>Cartes infligées</translation>
  </message>
  <message>
   <source>Cards taken</source>
   <translation>Cartes reçues</translation>
  </message>
  <message>
   <source>Cards that stop a Wound: {stopping} in {cards}, or {share}%.</source>
   <translation>Cartes qui arrêtent une Blessure : {stopping} sur {cards}, soit {share} %.</translation>
  </message>
  <message>
   <source>Cards to cut out…</source>
   <translation>Les cartes à découper…</translation>
  </message>
  <message>
   <source>Careful</source>
   <translation>Prudent</translation>
  </message>
  <message>
   <source>Carried by</source>
   <translation>Qui le porte</translation>
  </message>
  <message>
   <source>Carry on</source>
   <translation>Reprendre</translation>
  </message>
  <message>
   <source>Carry on without it</source>
   <translation>Continuer sans</translation>
  </message>
  <message>
   <source>Cart</source>
   <translation>Charrette</translation>
  </message>
  <message>
   <source>Catch breath</source>
   <translation>Souffler</translation>
  </message>
  <message>
   <source>Caught in the area ({name}): {who}.</source>
   <translation>Dans la zone ({name}) : {who}.</translation>
  </message>
  <message>
   <source>Cause</source>
   <translation>Cause</translation>
  </message>
  <message>
   <source>Cause, which the players read: a trap…</source>
   <translation>Cause, lue par les joueurs : un piège…</translation>
  </message>
  <message>
   <source>Chair</source>
   <translation>Chaise</translation>
  </message>
  <message>
   <source>Chance against: {name}</source>
   <translation>Chances contre : {name}</translation>
  </message>
  <message>
   <source>Chance of each side</source>
   <translation>Chances de chaque camp</translation>
  </message>
  <message>
   <source>Chance of falling</source>
   <translation>Risque de tomber</translation>
  </message>
  <message>
   <source>Change armour</source>
   <translation>Changer d’armure</translation>
  </message>
  <message>
   <source>Change it…</source>
   <translation>Modifier…</translation>
  </message>
  <message>
   <source>Change target</source>
   <translation>Changer de cible</translation>
  </message>
  <message>
   <source>Change the sum…</source>
   <translation>Changer la somme…</translation>
  </message>
  <message>
   <source>Change weapon</source>
   <translation>Changer d’arme</translation>
  </message>
  <message>
   <source>Character files</source>
   <translation>Fichiers de personnage</translation>
  </message>
  <message>
   <source>Characteristics</source>
   <translation>Caractéristiques</translation>
  </message>
  <message>
   <source>Characters</source>
   <translation>Personnages</translation>
  </message>
  <message>
   <source>Characters to add</source>
   <translation>Personnages à ajouter</translation>
  </message>
  <message>
   <source>Characters, maps and campaigns</source>
   <translation>Personnages, plans et campagnes</translation>
  </message>
  <message>
   <source>Charge</source>
   <translation>Charger</translation>
  </message>
  <message>
   <source>Charge {metres} m · diff. {difficulty}</source>
   <translation>Charge {metres} m · diff. {difficulty}</translation>
  </message>
  <message>
   <source>Charisma</source>
   <translation>Charisme</translation>
  </message>
  <message>
   <source>Chest</source>
   <translation>Coffre</translation>
  </message>
  <message>
   <source>Chief</source>
   <translation>Chef</translation>
  </message>
  <message>
   <source>Choose a portrait…</source>
   <translation>Choisir un portrait…</translation>
  </message>
  <message>
   <source>Choose the version to go on with: both will be kept.</source>
   <translation>Choisissez avec quelle version continuer : les deux seront conservées.</translation>
  </message>
  <message>
   <source>Choose what to start from. You can then change anything, taking the steps in any order.</source>
   <translation>Choisissez un point de départ. Tout reste modifiable, et les étapes se font dans n’importe quel ordre.</translation>
  </message>
  <message>
   <source>Choose who fights first.</source>
   <translation>Choisissez d’abord qui se bat.</translation>
  </message>
  <message>
   <source>Circle</source>
   <translation>Cercle</translation>
  </message>
  <message>
   <source>Clear this square</source>
   <translation>Dégager cette case</translation>
  </message>
  <message>
   <source>Clears Fatigue and the guard’s damage, and ends the conditions that wear off.</source>
   <translation>Efface la Fatigue et les dégâts de la garde, et met fin aux effets passagers.</translation>
  </message>
  <message>
   <source>Click a box to mark it, or a skill to make a test. Everything is saved as you go.</source>
   <translation>Cliquez sur une case pour la cocher, ou sur une compétence pour faire un test. Tout s’enregistre au fur et à mesure.</translation>
  </message>
  <message>
   <source>Click a box to mark it, or an Attribute and an Ability to roll. Everything is saved as you go.</source>
   <translation>Cliquez sur une case pour la cocher, ou sur un Attribut et une Capacité pour faire un jet. Tout s’enregistre au fur et à mesure.</translation>
  </message>
  <message>
   <source>Click a square to pin a note that only you can read.</source>
   <translation>Cliquez sur une case pour y épingler une note que les joueurs ne verront pas.</translation>
  </message>
  <message>
   <source>Click a square to write on it. Its menu shows the label to the players.</source>
   <translation>Cliquez sur une case pour y écrire. Son menu permet de montrer le texte aux joueurs.</translation>
  </message>
  <message>
   <source>Click a trait to buy its next level.</source>
   <translation>Cliquez sur un trait pour acheter le niveau suivant.</translation>
  </message>
  <message>
   <source>Click a wall, a door or a prop to remove it, or rub whole squares out.</source>
   <translation>Cliquez sur un mur, une porte ou un décor pour l’enlever, ou gommez des cases entières.</translation>
  </message>
  <message>
   <source>Click again for someone else</source>
   <translation>Cliquez encore pour quelqu’un d’autre</translation>
  </message>
  <message>
   <source>Click the dots, or type one digit after another to copy a whole sheet.</source>
   <translation>Cliquez sur les points, ou tapez les chiffres à la suite pour recopier toute une fiche.</translation>
  </message>
  <message>
   <source>Click the side of a square, or drag. Space adds a corner, {ctrl} makes a box, {shift} stops snapping.</source>
   <translation>Cliquez sur le bord d’une case, ou glissez. Espace : un angle ; {ctrl} : un rectangle ; {shift} : à main levée.</translation>
  </message>
  <message>
   <source>Click to balance it.</source>
   <translation>Cliquez pour l’équilibrer.</translation>
  </message>
  <message>
   <source>Click to close the door.</source>
   <translation>Cliquez pour fermer la porte.</translation>
  </message>
  <message>
   <source>Click to damage one box.</source>
   <translation>Cliquez pour abîmer une case.</translation>
  </message>
  <message>
   <source>Click to deal a card face down.</source>
   <translation>Cliquez pour distribuer une carte face cachée.</translation>
  </message>
  <message>
   <source>Click to give a point back.</source>
   <translation>Cliquez pour rendre un point.</translation>
  </message>
  <message>
   <source>Click to go below 0.</source>
   <translation>Cliquez pour descendre sous 0.</translation>
  </message>
  <message>
   <source>Click to lift it.</source>
   <translation>Cliquez pour lever cet état.</translation>
  </message>
  <message>
   <source>Click to make a test.</source>
   <translation>Cliquez pour faire un test.</translation>
  </message>
  <message>
   <source>Click to open the door.</source>
   <translation>Cliquez pour ouvrir la porte.</translation>
  </message>
  <message>
   <source>Click to place one, or drag a row. Click a prop to turn it, drag to move it, {ctrl} to copy it.</source>
   <translation>Cliquez, ou glissez pour une rangée. Sur un décor : un clic le tourne, glisser le déplace, {ctrl} le copie.</translation>
  </message>
  <message>
   <source>Click to spend points, or to give some back.</source>
   <translation>Cliquez pour dépenser des points, ou en rendre.</translation>
  </message>
  <message>
   <source>Click where they come in.</source>
   <translation>Cliquez à l’endroit où ils arrivent.</translation>
  </message>
  <message>
   <source>Click “Select the party”, then drag a hero: they walk, and the fog lifts. Click a door to open it. “Fight” starts a fight where everyone stands.</source>
   <translation>Cliquez sur « Tous les héros », puis faites glisser l’un d’eux : ils marchent, et le brouillard se lève. Un clic ouvre une porte. « Combattre » lance le combat sans déplacer personne.</translation>
  </message>
  <message>
   <source>Click, or drag it to where they come in.</source>
   <translation>Cliquez, ou faites glisser ce bouton à l’endroit où ils arrivent.</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Fermer</translation>
  </message>
  <message>
   <source>Close anyway</source>
   <translation>Fermer quand même</translation>
  </message>
  <message>
   <source>Close the bestiary</source>
   <translation>Fermer le bestiaire</translation>
  </message>
  <message>
   <source>Close the campaign</source>
   <translation>Fermer la campagne</translation>
  </message>
  <message>
   <source>Close the door</source>
   <translation>Fermer la porte</translation>
  </message>
  <message>
   <source>Close the players’ screen</source>
   <translation>Fermer l’écran des joueurs</translation>
  </message>
  <message>
   <source>Close the summary</source>
   <translation>Fermer le bilan</translation>
  </message>
  <message>
   <source>Cobbles</source>
   <translation>Pavés</translation>
  </message>
  <message>
   <source>Complexity</source>
   <translation>Complexité</translation>
  </message>
  <message>
   <source>Complexity {complexity}</source>
   <translation>Complexité {complexity}</translation>
  </message>
  <message>
   <source>Complexity, less the Potential that the feint’s AP do not pierce:</source>
   <translation>La Complexité, moins le Potentiel que les PA de la feinte ne percent pas :</translation>
  </message>
  <message>
   <source>Composite armour</source>
   <translation>Armure composite</translation>
  </message>
  <message>
   <source>Composite armour is made of two armours.</source>
   <translation>Une armure composite est faite de deux armures.</translation>
  </message>
  <message>
   <source>Concept</source>
   <translation>Concept</translation>
  </message>
  <message>
   <source>Condition</source>
   <translation>Effet</translation>
  </message>
  <message>
   <source>Conditions</source>
   <translation>Effets</translation>
  </message>
  <message>
   <source>Conditions and areas do their harm, and count down.</source>
   <translation>Les effets et les zones font leurs dégâts, et leur durée s’écoule.</translation>
  </message>
  <message>
   <source>Cone</source>
   <translation>Cône</translation>
  </message>
  <message>
   <source>Contents</source>
   <translation>Sommaire</translation>
  </message>
  <message>
   <source>Copy it all</source>
   <translation>Tout copier</translation>
  </message>
  <message>
   <source>Copy the report</source>
   <translation>Copier le rapport</translation>
  </message>
  <message>
   <source>Copy the selection</source>
   <translation>Copier la sélection</translation>
  </message>
  <message>
   <source>Copy the whole journal</source>
   <translation>Copier tout le journal</translation>
  </message>
  <message>
   <source>Cosmology</source>
   <translation>Cosmologie</translation>
  </message>
  <message>
   <source>Cost in AP</source>
   <translation>Coût en PA</translation>
  </message>
  <message>
   <source>Counter {who}</source>
   <translation>Contre {who}</translation>
  </message>
  <message>
   <source>Counts down with each shot: {item}</source>
   <translation>Se décompte à chaque tir : {item}</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>Couvert</translation>
  </message>
  <message>
   <source>Cover hinders shots</source>
   <translation>Le couvert gêne les tirs</translation>
  </message>
  <message>
   <source>Crate</source>
   <translation>Caisse</translation>
  </message>
  <message>
   <source>Create</source>
   <translation>Créer</translation>
  </message>
  <message>
   <source>Created {file}</source>
   <translation>Campagne créée : {file}</translation>
  </message>
  <message>
   <source>Crop</source>
   <translation>Cadrage</translation>
  </message>
  <message>
   <source>Crossbowman</source>
   <translation>Arbalétrier</translation>
  </message>
  <message>
   <source>Crowns in the purse. Type +20 or -20 to add or spend.</source>
   <translation>Couronnes dans la bourse. Saisissez +20 ou -20 pour en ajouter ou en dépenser.</translation>
  </message>
  <message>
   <source>Crypt, ship</source>
   <translation>Crypte, navire</translation>
  </message>
  <message>
   <source>Culture</source>
   <translation>Culture</translation>
  </message>
  <message>
   <source>Cuts the rope, drinks a potion…</source>
   <translation>Coupe la corde, boit une potion…</translation>
  </message>
  <message>
   <source>Cutthroat</source>
   <translation>Égorgeur</translation>
  </message>
  <message>
   <source>Damage fills boxes</source>
   <translation>Les dégâts remplissent les cases</translation>
  </message>
  <message>
   <source>Damage of N fills N boxes from the bottom, instead of marking one box at level N.</source>
   <translation>Des dégâts de N remplissent N cases en partant du bas, au lieu de cocher une case de niveau N.</translation>
  </message>
  <message>
   <source>Damaged in the campaign file, and in no backup: {pictures}. Import it again.</source>
   <translation>Image endommagée dans la campagne, et absente des copies de secours : {pictures}. Importez-la de nouveau.</translation>
  </message>
  <message>
   <source>Damaged in the campaign file, and left out: {pictures}.</source>
   <translation>Image endommagée dans la campagne, et laissée de côté : {pictures}.</translation>
  </message>
  <message>
   <source>Damaged in the campaign file, but whole in a backup: {pictures}.</source>
   <translation>Image endommagée dans la campagne, mais intacte dans une copie de secours : {pictures}.</translation>
  </message>
  <message>
   <source>Damaged. Click to mend it.</source>
   <translation>Abîmée. Cliquez pour la réparer.</translation>
  </message>
  <message>
   <source>Dazed</source>
   <translation>Étourdi</translation>
  </message>
  <message>
   <source>Dazed: no action this turn</source>
   <translation>Étourdissement : pas d’action ce tour-ci</translation>
  </message>
  <message>
   <source>Deal a named card</source>
   <translation>Distribuer une carte précise</translation>
  </message>
  <message>
   <source>Deal face down</source>
   <translation>Distribuer face cachée</translation>
  </message>
  <message>
   <source>Deal face up</source>
   <translation>Distribuer face visible</translation>
  </message>
  <message>
   <source>Deals Disturbances, which no armour stops.</source>
   <translation>Inflige des Perturbations, qu’aucune armure n’arrête.</translation>
  </message>
  <message>
   <source>Defence</source>
   <translation>Défense</translation>
  </message>
  <message>
   <source>Defence deck</source>
   <translation>Paquet de Défense</translation>
  </message>
  <message>
   <source>Defence deck, worn alone</source>
   <translation>Paquet de Défense, sans rien d’autre</translation>
  </message>
  <message>
   <source>Defend</source>
   <translation>Défendre</translation>
  </message>
  <message>
   <source>Defends first, and takes few risks.</source>
   <translation>Se protège d’abord, et prend peu de risques.</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>Supprimer</translation>
  </message>
  <message>
   <source>Delete this map</source>
   <translation>Supprimer cette carte</translation>
  </message>
  <message>
   <source>Delete, keeping its fighters</source>
   <translation>Supprimer en gardant ses combattants</translation>
  </message>
  <message>
   <source>Delete, with its opponents</source>
   <translation>Supprimer avec ses adversaires</translation>
  </message>
  <message>
   <source>Deleted</source>
   <translation>Supprimés</translation>
  </message>
  <message>
   <source>Destiny</source>
   <translation>Destinée</translation>
  </message>
  <message>
   <source>Dex. ≤ {cap}</source>
   <translation>Dex. ≤ {cap}</translation>
  </message>
  <message>
   <source>Dexterity</source>
   <translation>Dextérité</translation>
  </message>
  <message>
   <source>Dexterity at most</source>
   <translation>Dextérité maximale</translation>
  </message>
  <message>
   <source>Diagonal of the display…</source>
   <translation>Diagonale de l’écran…</translation>
  </message>
  <message>
   <source>Diagonals 1-2-1</source>
   <translation>Diagonales 1-2-1</translation>
  </message>
  <message>
   <source>Dice</source>
   <translation>Dés</translation>
  </message>
  <message>
   <source>Dice capped at {cap}</source>
   <translation>Dés plafonnés à {cap}</translation>
  </message>
  <message>
   <source>Dice for the purse</source>
   <translation>Dés de la bourse</translation>
  </message>
  <message>
   <source>Dice thrown</source>
   <translation>Dés lancés</translation>
  </message>
  <message>
   <source>Dice thrown from the sheet</source>
   <translation>Dés lancés depuis la fiche</translation>
  </message>
  <message>
   <source>Dice: {who}</source>
   <translation>Dés : {who}</translation>
  </message>
  <message>
   <source>Die cap = 6 − what Fatigue has over Mind.</source>
   <translation>Plafond des dés = 6 − la Fatigue qui dépasse le Mental.</translation>
  </message>
  <message>
   <source>Die for ties</source>
   <translation>Dé de départage</translation>
  </message>
  <message>
   <source>Diff. {difficulty}</source>
   <translation>Diff. {difficulty}</translation>
  </message>
  <message>
   <source>Difficult ground</source>
   <translation>Terrain difficile</translation>
  </message>
  <message>
   <source>Difficult ground does not slow.</source>
   <translation>Le terrain difficile ne ralentit pas.</translation>
  </message>
  <message>
   <source>Difficulty</source>
   <translation>Difficulté</translation>
  </message>
  <message>
   <source>Difficulty and modifiers</source>
   <translation>Difficulté et modificateurs</translation>
  </message>
  <message>
   <source>Difficulty {difficulty}</source>
   <translation>Difficulté {difficulty}</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>Défausser</translation>
  </message>
  <message>
   <source>Discard one Wear card</source>
   <translation>Défausser une carte Usure</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>Fermer</translation>
  </message>
  <message>
   <source>Disturb</source>
   <translation>Perturber</translation>
  </message>
  <message>
   <source>Disturbances</source>
   <translation>Perturbations</translation>
  </message>
  <message>
   <source>Do it</source>
   <translation>Agir</translation>
  </message>
  <message>
   <source>Dodge</source>
   <translation>Esquive</translation>
  </message>
  <message>
   <source>Dodging a missile</source>
   <translation>Esquiver un projectile</translation>
  </message>
  <message>
   <source>Doing anything else loses them.</source>
   <translation>Toute autre action les fait perdre.</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>Terminé</translation>
  </message>
  <message>
   <source>Door</source>
   <translation>Porte</translation>
  </message>
  <message>
   <source>Drag a token to move it, or onto its target.</source>
   <translation>Faites glisser un pion pour le déplacer, ou sur sa cible pour la désigner.</translation>
  </message>
  <message>
   <source>Drag an entry, or one of its numbers, onto the board.</source>
   <translation>Faites glisser une créature, ou l’un de ses nombres, sur le plateau.</translation>
  </message>
  <message>
   <source>Drag from corner to corner over a few of the picture’s squares, or type its size.</source>
   <translation>Faites glisser d’un coin à l’autre sur quelques cases de l’image, ou tapez sa taille.</translation>
  </message>
  <message>
   <source>Drag from its centre. Walls stop it.</source>
   <translation>Tracez à partir du centre. Les murs l’arrêtent.</translation>
  </message>
  <message>
   <source>Drag from where it starts. Walls stop it.</source>
   <translation>Tracez à partir de son origine. Les murs l’arrêtent.</translation>
  </message>
  <message>
   <source>Drag it. A click lets it follow the action again.</source>
   <translation>Faites-le glisser. Un clic le remet à suivre l’action.</translation>
  </message>
  <message>
   <source>Drag onto the board.</source>
   <translation>À faire glisser sur le plateau.</translation>
  </message>
  <message>
   <source>Drag over</source>
   <translation>Glisser sur</translation>
  </message>
  <message>
   <source>Drag over what the players may see.</source>
   <translation>Faites glisser sur ce que les joueurs peuvent voir.</translation>
  </message>
  <message>
   <source>Drag over what the players must not see.</source>
   <translation>Faites glisser sur ce que les joueurs ne doivent pas voir.</translation>
  </message>
  <message>
   <source>Drag the picture or use the arrows. The wheel, + and − zoom.</source>
   <translation>Souris ou flèches pour cadrer ; molette, + et − pour zoomer.</translation>
  </message>
  <message>
   <source>Drag the token to say where {who} goes.</source>
   <translation>Faites glisser le pion pour dire où va {who}.</translation>
  </message>
  <message>
   <source>Drag to lay a floor with walls around it.</source>
   <translation>Faites glisser pour poser un sol entouré de murs.</translation>
  </message>
  <message>
   <source>Drag to lay a floor, with no walls.</source>
   <translation>Faites glisser pour poser un sol, sans murs.</translation>
  </message>
  <message>
   <source>Drag to measure.</source>
   <translation>Faites glisser pour mesurer.</translation>
  </message>
  <message>
   <source>Drag to resize. Double-click to fit the turn again.</source>
   <translation>Faites glisser pour redimensionner. Un double-clic rétablit la hauteur automatique.</translation>
  </message>
  <message>
   <source>Dragon</source>
   <translation>Dragon</translation>
  </message>
  <message>
   <source>Draw</source>
   <translation>Dégainer</translation>
  </message>
  <message>
   <source>Draw freehand. The players see it too.</source>
   <translation>Dessinez à main levée. Les joueurs le voient aussi.</translation>
  </message>
  <message>
   <source>Draw on the map</source>
   <translation>Dessiner sur la carte</translation>
  </message>
  <message>
   <source>Drawing</source>
   <translation>Dessin</translation>
  </message>
  <message>
   <source>Draws</source>
   <translation>Nuls</translation>
  </message>
  <message>
   <source>Driving</source>
   <translation>Conduite</translation>
  </message>
  <message>
   <source>Drop</source>
   <translation>Lâcher</translation>
  </message>
  <message>
   <source>Drop everything</source>
   <translation>Lâche tout</translation>
  </message>
  <message>
   <source>Drop one thing</source>
   <translation>Lâche un objet</translation>
  </message>
  <message>
   <source>Drop to import</source>
   <translation>Déposez pour importer</translation>
  </message>
  <message>
   <source>Drop to open</source>
   <translation>Déposez pour ouvrir</translation>
  </message>
  <message>
   <source>Drop, and take: {item}</source>
   <translation>Lâcher et prendre : {item}</translation>
  </message>
  <message>
   <source>Dropped: {item}</source>
   <translation>Au sol : {item}</translation>
  </message>
  <message>
   <source>Duellist</source>
   <translation>Duelliste</translation>
  </message>
  <message>
   <source>Duellist, smuggler, old soldier…</source>
   <translation>Bretteuse, contrebandier, vieux soldat…</translation>
  </message>
  <message>
   <source>Duplicate</source>
   <translation>Dupliquer</translation>
  </message>
  <message>
   <source>Duration</source>
   <translation>Durée</translation>
  </message>
  <message>
   <source>Dying</source>
   <translation>Mourant</translation>
  </message>
  <message>
   <source>Each 1 adds a die: throw it, and type it last. Forcing counts the dice as typed.</source>
   <translation>Chaque 1 ajoute un dé : lancez-le et saisissez-le en dernier. Forcer compte les dés tels quels.</translation>
  </message>
  <message>
   <source>Each 1 rolled adds a die that may cancel another success.</source>
   <translation>Chaque 1 obtenu ajoute un dé, qui peut annuler un succès de plus.</translation>
  </message>
  <message>
   <source>Each 10 adds a die: throw it, and type it after the others. Forcing counts the dice as typed.</source>
   <translation>Chaque 10 ajoute un dé : lancez-le et saisissez-le à la suite. Forcer compte les dés tels quels.</translation>
  </message>
  <message>
   <source>Each 6 adds a die: throw it, and type it after the others. Forcing counts the dice as typed.</source>
   <translation>Chaque 6 ajoute un dé : lancez-le et saisissez-le à la suite. Forcer compte les dés tels quels.</translation>
  </message>
  <message>
   <source>Each AP gives +1 on the next test, until the end of next round.</source>
   <translation>Chaque PA donne +1 au prochain test, jusqu’à la fin du round suivant.</translation>
  </message>
  <message>
   <source>Each AP raises the rank of this action by 1.</source>
   <translation>Chaque PA augmente de 1 le rang de cette action.</translation>
  </message>
  <message>
   <source>Each ally of {who} who is present takes a Disturbance: deal them by hand.</source>
   <translation>{who} : chacun de ses alliés présents prend une Perturbation, à distribuer à la main.</translation>
  </message>
  <message>
   <source>Each ally takes a Disturbance.</source>
   <translation>Chaque allié prend une Perturbation.</translation>
  </message>
  <message>
   <source>Each card stops a Wound, then goes back in the deck.</source>
   <translation>Chaque carte arrête une Blessure, puis retourne au paquet.</translation>
  </message>
  <message>
   <source>Each card stops a Wound, then is lost until repaired.</source>
   <translation>Chaque carte arrête une Blessure, puis est perdue jusqu’à réparation.</translation>
  </message>
  <message>
   <source>Each fighter puts action points into the guard, and acts with the rest. The app has proposed a share: press Enter.</source>
   <translation>Chacun place des points d’action dans sa garde, et agit avec le reste. L’application propose un partage : appuyez sur Entrée.</translation>
  </message>
  <message>
   <source>Each level of Wound and Fatigue up to Body has a second box. Body also adds to action points.</source>
   <translation>Jusqu’au Corps, chaque niveau de Blessure et de Fatigue a une seconde case. Le Corps compte aussi dans les points d’action.</translation>
  </message>
  <message>
   <source>Each point fills 2 boxes of the guard.</source>
   <translation>Chaque point remplit 2 cases de garde.</translation>
  </message>
  <message>
   <source>Each round gives {count} AP:</source>
   <translation>Chaque round donne {count} PA :</translation>
  </message>
  <message>
   <source>Each round: {harm}</source>
   <translation>À chaque tour : {harm}</translation>
  </message>
  <message>
   <source>Each row is one fighter’s intention. Change any, or drag a token onto its target, then press Enter.</source>
   <translation>Chaque ligne est l’intention d’un combattant. Modifiez-la, ou faites glisser un pion sur sa cible, puis appuyez sur Entrée.</translation>
  </message>
  <message>
   <source>Each starts at 1. Give 7 points to one group, 5 to another and 3 to the last, then click the dots.</source>
   <translation>Chacun part de 1. Donnez 7 points à un groupe, 5 à un autre et 3 au dernier, puis cliquez sur les ronds.</translation>
  </message>
  <message>
   <source>Each success drives the target back 1 m.</source>
   <translation>Chaque succès fait reculer la cible de 1 m.</translation>
  </message>
  <message>
   <source>Each success is 1 m away from the enemy.</source>
   <translation>Chaque succès éloigne de 1 m de l’ennemi.</translation>
  </message>
  <message>
   <source>Each success is 1 m. What is left can counter attacks.</source>
   <translation>Chaque succès vaut 1 m. Le reste peut contrer des attaques.</translation>
  </message>
  <message>
   <source>Each success moves the target 1 m, in any direction.</source>
   <translation>Chaque succès déplace la cible de 1 m, dans n’importe quelle direction.</translation>
  </message>
  <message>
   <source>Each success that lands is a Disturbance. Armour does not stop it.</source>
   <translation>Chaque succès inflige une Perturbation. L’armure n’y peut rien.</translation>
  </message>
  <message>
   <source>Each success that lands is a Wound. Range and cover raise the difficulty.</source>
   <translation>Chaque succès qui passe inflige une Blessure. La distance et le couvert augmentent la difficulté.</translation>
  </message>
  <message>
   <source>Each success that lands is a Wound. Strength neither moves nor counters.</source>
   <translation>Chaque succès qui passe inflige une Blessure. En Force, ni déplacement ni contre.</translation>
  </message>
  <message>
   <source>Each success that lands is a Wound. Successes can also buy movement and counters.</source>
   <translation>Chaque succès qui passe inflige une Blessure. Les succès paient aussi déplacements et contres.</translation>
  </message>
  <message>
   <source>Each turn of fighting costs 1 Willpower.</source>
   <translation>Chaque tour de combat coûte 1 en Volonté.</translation>
  </message>
  <message>
   <source>Earlier results</source>
   <translation>Résultats précédents</translation>
  </message>
  <message>
   <source>Earned and bought</source>
   <translation>Gains et achats</translation>
  </message>
  <message>
   <source>Earth</source>
   <translation>Terre</translation>
  </message>
  <message>
   <source>Easier charges</source>
   <translation>Charges plus faciles</translation>
  </message>
  <message>
   <source>Easy</source>
   <translation>Facile</translation>
  </message>
  <message>
   <source>Edit</source>
   <translation>Modifier</translation>
  </message>
  <message>
   <source>Edit the sheet</source>
   <translation>Modifier la fiche</translation>
  </message>
  <message>
   <source>Empty. Click to fill it.</source>
   <translation>Vide. Cliquez pour la remplir.</translation>
  </message>
  <message>
   <source>End of the fight</source>
   <translation>Fin du combat</translation>
  </message>
  <message>
   <source>End the fight</source>
   <translation>Terminer le combat</translation>
  </message>
  <message>
   <source>Endurance</source>
   <translation>Endurance</translation>
  </message>
  <message>
   <source>Endurance {endurance} · Willpower {willpower}</source>
   <translation>Endurance {endurance} · Volonté {willpower}</translation>
  </message>
  <message>
   <source>Enduring</source>
   <translation>Endurant</translation>
  </message>
  <message>
   <source>Engage</source>
   <translation>Engager</translation>
  </message>
  <message>
   <source>Engaged with {who}</source>
   <translation>Aux prises avec {who}</translation>
  </message>
  <message>
   <source>Engaged · {lead}</source>
   <translation>Engagés · {lead}</translation>
  </message>
  <message>
   <source>Engagements last</source>
   <translation>Les engagements durent</translation>
  </message>
  <message>
   <source>Engineering</source>
   <translation>Ingénierie</translation>
  </message>
  <message>
   <source>Entering this square costs double.</source>
   <translation>Entrer sur cette case coûte le double.</translation>
  </message>
  <message>
   <source>Equip</source>
   <translation>Équiper</translation>
  </message>
  <message>
   <source>Eraser</source>
   <translation>Gomme</translation>
  </message>
  <message>
   <source>Etiquette</source>
   <translation>Étiquette</translation>
  </message>
  <message>
   <source>Even a botch leaves {successes}.</source>
   <translation>Même un échec critique laisse {successes}.</translation>
  </message>
  <message>
   <source>Every character…</source>
   <translation>Tous les personnages…</translation>
  </message>
  <message>
   <source>Every point is spent, and no rule is broken. Ready to play!</source>
   <translation>Tous les points sont répartis, et tout est dans les règles. En jeu !</translation>
  </message>
  <message>
   <source>Every second diagonal of a path counts 2 m instead of 1, for movement, reach and charges.</source>
   <translation>Sur un trajet, une diagonale sur deux compte 2 m au lieu de 1 : déplacements, allonge et charges.</translation>
  </message>
  <message>
   <source>Everyone chosen is on the same side.</source>
   <translation>Tous les personnages choisis sont du même camp.</translation>
  </message>
  <message>
   <source>Everyone has acted or passed.</source>
   <translation>Tout le monde a agi ou passé.</translation>
  </message>
  <message>
   <source>Everything held falls to the ground.</source>
   <translation>Tout ce qui est en main tombe au sol.</translation>
  </message>
  <message>
   <source>Everything is already saved, in {file}</source>
   <translation>Tout est déjà enregistré, dans {file}</translation>
  </message>
  <message>
   <source>Exact chances beside each choice, from what the table could know. Hover for the detail.</source>
   <translation>Les chances exactes à côté de chaque choix, d’après ce que la table peut savoir. Survolez-les pour le détail.</translation>
  </message>
  <message>
   <source>Exchange at rank {rank}</source>
   <translation>Passe d’armes, rang {rank}</translation>
  </message>
  <message>
   <source>Exhausted</source>
   <translation>À bout de souffle</translation>
  </message>
  <message>
   <source>Experience</source>
   <translation>Expérience</translation>
  </message>
  <message>
   <source>Experience for one more degree of Body or Mind. A skill point costs 1.</source>
   <translation>L’expérience pour un degré de Corps ou de Mental. Un point de compétence en coûte 1.</translation>
  </message>
  <message>
   <source>Experience: {count:# point|# points}…</source>
   <translation>Expérience : {count:# point|# points}…</translation>
  </message>
  <message>
   <source>Exploration</source>
   <translation>Exploration</translation>
  </message>
  <message>
   <source>Export a character…</source>
   <translation>Exporter un personnage…</translation>
  </message>
  <message>
   <source>Export as Universal VTT…</source>
   <translation>Exporter en Universal VTT…</translation>
  </message>
  <message>
   <source>Export the journal</source>
   <translation>Exporter le journal</translation>
  </message>
  <message>
   <source>Export the party as CSV…</source>
   <translation>Exporter le groupe en CSV…</translation>
  </message>
  <message>
   <source>Export the selected character…</source>
   <translation>Exporter le personnage sélectionné…</translation>
  </message>
  <message>
   <source>Expression</source>
   <translation>Expression</translation>
  </message>
  <message>
   <source>Face down</source>
   <translation>Face cachée</translation>
  </message>
  <message>
   <source>Failure</source>
   <translation>Échec</translation>
  </message>
  <message>
   <source>Failure, margin {margin}</source>
   <translation>Échec, marge {margin}</translation>
  </message>
  <message>
   <source>Fair</source>
   <translation>Équitable</translation>
  </message>
  <message>
   <source>Fallen trunk</source>
   <translation>Tronc abattu</translation>
  </message>
  <message>
   <source>Fatigue</source>
   <translation>Fatigue</translation>
  </message>
  <message>
   <source>Fatigue caps each die at {cap}.</source>
   <translation>La fatigue plafonne chaque dé à {cap}.</translation>
  </message>
  <message>
   <source>Fatigue caps each die at {cap}: type both faces.</source>
   <translation>La fatigue plafonne chaque dé à {cap} : saisissez les deux faces.</translation>
  </message>
  <message>
   <source>Feint</source>
   <translation>Feinter</translation>
  </message>
  <message>
   <source>Feint AP</source>
   <translation>PA de feinte</translation>
  </message>
  <message>
   <source>Feint: {count:# box|# boxes}</source>
   <translation>Feinte : {count:# case|# cases}</translation>
  </message>
  <message>
   <source>Feints use their margin</source>
   <translation>Les feintes profitent de leur marge</translation>
  </message>
  <message>
   <source>Fieldcraft</source>
   <translation>Connaissance du terrain</translation>
  </message>
  <message>
   <source>Fight</source>
   <translation>Combattre</translation>
  </message>
  <message>
   <source>Fight: {name}</source>
   <translation>Combattre : {name}</translation>
  </message>
  <message>
   <source>Fighters</source>
   <translation>Combattants</translation>
  </message>
  <message>
   <source>Fighters turn during Announcement.</source>
   <translation>On s’oriente pendant l’Annonce.</translation>
  </message>
  <message>
   <source>Fighter’s bearing</source>
   <translation>Allure du combattant</translation>
  </message>
  <message>
   <source>Fighter’s panache</source>
   <translation>Panache du combattant</translation>
  </message>
  <message>
   <source>Fights like a brute, even through fire, and never gives up.</source>
   <translation>Se bat comme une brute, même dans les flammes, et n’abandonne jamais.</translation>
  </message>
  <message>
   <source>Fights played</source>
   <translation>Combats joués</translation>
  </message>
  <message>
   <source>Fights with whatever is at hand, and slips out of holds.</source>
   <translation>Fait arme de tout, et permet de se dégager d’une étreinte.</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>Silhouette</translation>
  </message>
  <message>
   <source>Figures</source>
   <translation>Silhouettes</translation>
  </message>
  <message>
   <source>Files of type:</source>
   <translation>Fichiers de type :</translation>
  </message>
  <message>
   <source>Fill {count:# box|# boxes}</source>
   <translation>Remplir {count:# case|# cases}</translation>
  </message>
  <message>
   <source>Fills in their choices. You may change any before going on.</source>
   <translation>Fait leurs choix à votre place. Vous pouvez tout changer avant de continuer.</translation>
  </message>
  <message>
   <source>Find versions</source>
   <translation>Chercher</translation>
  </message>
  <message>
   <source>Finds gaps in armour, and sets how long aiming pays.</source>
   <translation>Trouve le défaut d’une armure, et fixe combien de tours on peut viser.</translation>
  </message>
  <message>
   <source>Finish</source>
   <translation>Terminer</translation>
  </message>
  <message>
   <source>Finish later</source>
   <translation>Finir plus tard</translation>
  </message>
  <message>
   <source>Fire</source>
   <translation>Feu</translation>
  </message>
  <message>
   <source>First aid</source>
   <translation>Soins</translation>
  </message>
  <message>
   <source>First armour</source>
   <translation>Première armure</translation>
  </message>
  <message>
   <source>First: {deed}</source>
   <translation>D’abord : {deed}</translation>
  </message>
  <message>
   <source>Fists, holds, pushes and improvised weapons.</source>
   <translation>Poings, étreintes, bourrades et armes improvisées.</translation>
  </message>
  <message>
   <source>Fitted with a sight</source>
   <translation>Avec viseur</translation>
  </message>
  <message>
   <source>Flagstones</source>
   <translation>Dalles</translation>
  </message>
  <message>
   <source>Flee</source>
   <translation>Fuir</translation>
  </message>
  <message>
   <source>Flip a Disturbance</source>
   <translation>Révèle une Perturbation</translation>
  </message>
  <message>
   <source>Flip a Wound</source>
   <translation>Révèle une Blessure</translation>
  </message>
  <message>
   <source>Floor</source>
   <translation>Sol</translation>
  </message>
  <message>
   <source>Fog</source>
   <translation>Brouillard</translation>
  </message>
  <message>
   <source>Fog lifted by the heroes’ sight</source>
   <translation>Brouillard levé par la vue des héros</translation>
  </message>
  <message>
   <source>Fog that I lift by hand</source>
   <translation>Brouillard levé à la main</translation>
  </message>
  <message>
   <source>Follow my view</source>
   <translation>Suivre ma vue</translation>
  </message>
  <message>
   <source>Follow the action</source>
   <translation>Suivre l’action</translation>
  </message>
  <message>
   <source>Follow the app’s advice</source>
   <translation>Suivre le conseil de l’application</translation>
  </message>
  <message>
   <source>For free actions at the reins or the helm.</source>
   <translation>Pour les actions libres aux rênes ou à la barre.</translation>
  </message>
  <message>
   <source>For free actions in the saddle.</source>
   <translation>Pour les actions libres à cheval.</translation>
  </message>
  <message>
   <source>For free actions with powder, fire or acid.</source>
   <translation>Pour les actions libres avec la poudre, le feu ou l’acide.</translation>
  </message>
  <message>
   <source>For free actions: jamming a winch, bringing down a beam.</source>
   <translation>Pour les actions libres : bloquer un treuil, faire tomber une poutre.</translation>
  </message>
  <message>
   <source>For the players too</source>
   <translation>Pour les joueurs aussi</translation>
  </message>
  <message>
   <source>For {who}</source>
   <translation>Pour {who}</translation>
  </message>
  <message>
   <source>Force</source>
   <translation>Forcer</translation>
  </message>
  <message>
   <source>Forget what was explored</source>
   <translation>Oublier ce qui a été exploré</translation>
  </message>
  <message>
   <source>Fortune</source>
   <translation>Fortune</translation>
  </message>
  <message>
   <source>Fortune is worth {count} crowns more.</source>
   <translation>La Fortune vaut {count} couronnes de plus.</translation>
  </message>
  <message>
   <source>Found: {things}.</source>
   <translation>Butin : {things}.</translation>
  </message>
  <message>
   <source>Free action</source>
   <translation>Action libre</translation>
  </message>
  <message>
   <source>Free, thanks to a gift.</source>
   <translation>Gratuit grâce à un don.</translation>
  </message>
  <message>
   <source>Freeze the present view</source>
   <translation>Figer la vue actuelle</translation>
  </message>
  <message>
   <source>From all of this turn’s blows</source>
   <translation>De tous les coups du tour</translation>
  </message>
  <message>
   <source>From another campaign…</source>
   <translation>D’une autre campagne…</translation>
  </message>
  <message>
   <source>From behind</source>
   <translation>De dos</translation>
  </message>
  <message>
   <source>From next turn.</source>
   <translation>À partir du prochain tour.</translation>
  </message>
  <message>
   <source>From nothing</source>
   <translation>De zéro</translation>
  </message>
  <message>
   <source>From someone’s panache.</source>
   <translation>Effet d’un coup de panache.</translation>
  </message>
  <message>
   <source>From the GM</source>
   <translation>Accordé par le MJ</translation>
  </message>
  <message>
   <source>From the bestiary…</source>
   <translation>Depuis le bestiaire…</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>Plein écran</translation>
  </message>
  <message>
   <source>Full screen on {display}</source>
   <translation>Plein écran sur {display}</translation>
  </message>
  <message>
   <source>Full screen: no other display</source>
   <translation>Plein écran : aucun autre écran</translation>
  </message>
  <message>
   <source>Full. Click to empty it.</source>
   <translation>Pleine. Cliquez pour la vider.</translation>
  </message>
  <message>
   <source>GM’s call</source>
   <translation>Décision du MJ</translation>
  </message>
  <message>
   <source>Gap: {better} − {lesser} = {count:# card|# cards}</source>
   <translation>Écart : {better} − {lesser} = {count:# carte|# cartes}</translation>
  </message>
  <message>
   <source>Garde is a combat system that Lews posted on a forum on 6 May 2004.</source>
   <translation>Garde est un système de combat publié par Lews sur un forum, le 6 mai 2004.</translation>
  </message>
  <message>
   <source>Gather here: {side}</source>
   <translation>Rassembler ici : {side}</translation>
  </message>
  <message>
   <source>Gave up the fight: {who}.</source>
   <translation>Fuite ou reddition : {who}.</translation>
  </message>
  <message>
   <source>Gear</source>
   <translation>Matériel</translation>
  </message>
  <message>
   <source>Gear appraised</source>
   <translation>Équipement évalué</translation>
  </message>
  <message>
   <source>Gentler margins</source>
   <translation>Marges moins meurtrières</translation>
  </message>
  <message>
   <source>Giant</source>
   <translation>Colosse</translation>
  </message>
  <message>
   <source>Gift: {gift}</source>
   <translation>Don : {gift}</translation>
  </message>
  <message>
   <source>Gifts</source>
   <translation>Dons</translation>
  </message>
  <message>
   <source>Give 13 points to one group, 9 to another and 5 to the last. A roll is an Attribute + an Ability, in dice.</source>
   <translation>Donnez 13 points à un groupe, 9 à un autre et 5 au dernier. Un jet, c’est Attribut + Capacité en dés.</translation>
  </message>
  <message>
   <source>Give a diagonal from {least} to {most} inches.</source>
   <translation>Indiquez une diagonale de {least} à {most} pouces.</translation>
  </message>
  <message>
   <source>Give both to…</source>
   <translation>Donner les deux à…</translation>
  </message>
  <message>
   <source>Give experience</source>
   <translation>Donner de l’expérience</translation>
  </message>
  <message>
   <source>Give it</source>
   <translation>Appliquer</translation>
  </message>
  <message>
   <source>Give one to</source>
   <translation>En donner un à</translation>
  </message>
  <message>
   <source>Give to</source>
   <translation>Donner à</translation>
  </message>
  <message>
   <source>Give to…</source>
   <translation>Donner à…</translation>
  </message>
  <message>
   <source>Gives back Endurance and Willpower, clears Disturbances, repairs armour, and ends the conditions that wear off.</source>
   <translation>Rend l’Endurance et la Volonté, retire les Perturbations, répare les armures et met fin aux effets passagers.</translation>
  </message>
  <message>
   <source>Gives hit points and Endurance, and soaks up blows.</source>
   <translation>Donne les PV et l’Endurance, et permet d’encaisser.</translation>
  </message>
  <message>
   <source>Goes straight in and hits hard, with little thought for defence.</source>
   <translation>Fonce et frappe fort, sans guère songer à se défendre.</translation>
  </message>
  <message>
   <source>Grant</source>
   <translation>Accorder</translation>
  </message>
  <message>
   <source>Grant to the whole side</source>
   <translation>Accorder à tout le camp</translation>
  </message>
  <message>
   <source>Grant to {who}</source>
   <translation>Accorder à {who}</translation>
  </message>
  <message>
   <source>Grapple</source>
   <translation>Étreindre</translation>
  </message>
  <message>
   <source>Grass</source>
   <translation>Herbe</translation>
  </message>
  <message>
   <source>Grimoires</source>
   <translation>Grimoires</translation>
  </message>
  <message>
   <source>Group</source>
   <translation>Groupe</translation>
  </message>
  <message>
   <source>Group roll</source>
   <translation>Jet de groupe</translation>
  </message>
  <message>
   <source>Guard</source>
   <translation>Garde</translation>
  </message>
  <message>
   <source>Guard boxes</source>
   <translation>Cases de Garde</translation>
  </message>
  <message>
   <source>Guard broken</source>
   <translation>Garde brisée</translation>
  </message>
  <message>
   <source>Guard skill</source>
   <translation>Compétence de garde</translation>
  </message>
  <message>
   <source>Guard {before} → {after}</source>
   <translation>Garde {before} → {after}</translation>
  </message>
  <message>
   <source>Guard {guard}</source>
   <translation>Garde {guard}</translation>
  </message>
  <message>
   <source>Guard, or act?</source>
   <translation>Se garder ou agir ?</translation>
  </message>
  <message>
   <source>Guard: {skill}</source>
   <translation>Garde : {skill}</translation>
  </message>
  <message>
   <source>Guards with Shield, but carries none.</source>
   <translation>Tient sa garde au Bouclier, mais n’en porte pas.</translation>
  </message>
  <message>
   <source>Guess the device</source>
   <translation>Détection automatique</translation>
  </message>
  <message>
   <source>Guided creation</source>
   <translation>Création guidée</translation>
  </message>
  <message>
   <source>HP</source>
   <translation>PV</translation>
  </message>
  <message>
   <source>HP = Stamina + 4</source>
   <translation>PV = Vigueur + 4</translation>
  </message>
  <message>
   <source>Half as large</source>
   <translation>Deux fois plus petites</translation>
  </message>
  <message>
   <source>Hampered</source>
   <translation>Gêné</translation>
  </message>
  <message>
   <source>Hamstringer</source>
   <translation>Coupe-jarrets</translation>
  </message>
  <message>
   <source>Hand back the Disturbances</source>
   <translation>Rendre les Perturbations</translation>
  </message>
  <message>
   <source>Hand back the Wounds</source>
   <translation>Rendre les Blessures</translation>
  </message>
  <message>
   <source>Handling</source>
   <translation>Maniabilité</translation>
  </message>
  <message>
   <source>Handling {bonus}</source>
   <translation>Maniabilité {bonus}</translation>
  </message>
  <message>
   <source>Hard</source>
   <translation>Difficile</translation>
  </message>
  <message>
   <source>Harder or easier</source>
   <translation>Plus dur ou plus facile</translation>
  </message>
  <message>
   <source>Hardly any hope for {side}.</source>
   <translation>{side} : presque sans espoir.</translation>
  </message>
  <message>
   <source>Harm</source>
   <translation>Dégâts</translation>
  </message>
  <message>
   <source>Harm each round</source>
   <translation>Dégâts à chaque tour</translation>
  </message>
  <message>
   <source>Harm…</source>
   <translation>Dégâts…</translation>
  </message>
  <message>
   <source>Has aimed {count:# turn|# turns}</source>
   <translation>Vise depuis {count:# tour|# tours}</translation>
  </message>
  <message>
   <source>Has passed</source>
   <translation>A passé</translation>
  </message>
  <message>
   <source>Hatch</source>
   <translation>Écoutille</translation>
  </message>
  <message>
   <source>Headsman</source>
   <translation>Bourreau</translation>
  </message>
  <message>
   <source>Heal and repair</source>
   <translation>Soigner et réparer</translation>
  </message>
  <message>
   <source>Heal and rest</source>
   <translation>Soins et repos</translation>
  </message>
  <message>
   <source>Heal every Wound</source>
   <translation>Soigner toutes les Blessures</translation>
  </message>
  <message>
   <source>Heal the worst Wound</source>
   <translation>Soigner la pire Blessure</translation>
  </message>
  <message>
   <source>Health</source>
   <translation>Santé</translation>
  </message>
  <message>
   <source>Heartens allies, or shakes an enemy whom armour would save.</source>
   <translation>Galvanise les alliés, ou ébranle un ennemi malgré son armure.</translation>
  </message>
  <message>
   <source>Hearth</source>
   <translation>Cheminée</translation>
  </message>
  <message>
   <source>Heavy gear hits and protects best, but its Inertia is the price of each attack and each move.</source>
   <translation>Le matériel lourd frappe et protège mieux, mais son Inertie se paie à chaque attaque et à chaque déplacement.</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>Hauteur</translation>
  </message>
  <message>
   <source>Held by {who}</source>
   <translation>Sous étreinte : {who}</translation>
  </message>
  <message>
   <source>Helmet</source>
   <translation>Casque</translation>
  </message>
  <message>
   <source>Helmets</source>
   <translation>Casques</translation>
  </message>
  <message>
   <source>Helps the side, and sets it on one target.</source>
   <translation>Soutient son camp, et le lance sur une même cible.</translation>
  </message>
  <message>
   <source>Here 10 could be one die or two. Put spaces between the dice.</source>
   <translation>Ici, 10 peut désigner un dé ou deux. Séparez les dés par des espaces.</translation>
  </message>
  <message>
   <source>Hidden Disturbance</source>
   <translation>Perturbation cachée</translation>
  </message>
  <message>
   <source>Hidden Wound</source>
   <translation>Blessure cachée</translation>
  </message>
  <message>
   <source>Hidden from the players</source>
   <translation>Pion caché aux joueurs</translation>
  </message>
  <message>
   <source>Hide the heroes’ tokens</source>
   <translation>Masquer les pions des héros</translation>
  </message>
  <message>
   <source>Hide the hints</source>
   <translation>Masquer les conseils</translation>
  </message>
  <message>
   <source>Highest Body or Mind</source>
   <translation>Corps ou Mental maximal</translation>
  </message>
  <message>
   <source>Highest armour Inertia</source>
   <translation>Inertie d’armure maximale</translation>
  </message>
  <message>
   <source>Highest skill</source>
   <translation>Compétence maximale</translation>
  </message>
  <message>
   <source>Hints</source>
   <translation>Conseils</translation>
  </message>
  <message>
   <source>Hired blade</source>
   <translation>Spadassin</translation>
  </message>
  <message>
   <source>Hit points are Stamina + 4, and Endurance is Stamina × 3.</source>
   <translation>Les PV valent Vigueur + 4, et l’Endurance Vigueur × 3.</translation>
  </message>
  <message>
   <source>Hold ground</source>
   <translation>Tenir sa position</translation>
  </message>
  <message>
   <source>Hold on until next round</source>
   <translation>Tenir jusqu’au prochain round</translation>
  </message>
  <message>
   <source>Holds {who}</source>
   <translation>Étreint {who}</translation>
  </message>
  <message>
   <source>How a test is made</source>
   <translation>Façon de faire un test</translation>
  </message>
  <message>
   <source>How far a fighter goes for the Inertia of the armour.</source>
   <translation>Distance parcourue pour le prix de l’Inertie de l’armure.</translation>
  </message>
  <message>
   <source>How far the heroes see</source>
   <translation>Portée de la vue des héros</translation>
  </message>
  <message>
   <source>How likely should the heroes be to win?</source>
   <translation>Quelles chances de victoire voulez-vous pour les héros ?</translation>
  </message>
  <message>
   <source>How many Disturbances can be borne. A point spent buys one success.</source>
   <translation>Le nombre de Perturbations qu’on peut supporter. Un point dépensé achète un succès.</translation>
  </message>
  <message>
   <source>How many Openings may be played this turn, on this side’s blows. They cost no success.</source>
   <translation>Nombre d’Ouvertures à jouer ce tour-ci sur les coups de ce camp. Elles ne coûtent aucun succès.</translation>
  </message>
  <message>
   <source>How many a new character may carry.</source>
   <translation>Le nombre d’armes d’un nouveau personnage.</translation>
  </message>
  <message>
   <source>How many crowns?</source>
   <translation>Combien de couronnes ?</translation>
  </message>
  <message>
   <source>How many metres is one cell of the map?</source>
   <translation>Combien de mètres mesure une case de la carte ?</translation>
  </message>
  <message>
   <source>How many: {who}</source>
   <translation>Combien : {who}</translation>
  </message>
  <message>
   <source>How the app plays this character.</source>
   <translation>La façon dont l’application joue ce personnage.</translation>
  </message>
  <message>
   <source>Icon {number}</source>
   <translation>Icône {number}</translation>
  </message>
  <message>
   <source>If neither fighter can pay, an engagement goes on for one more round instead of breaking.</source>
   <translation>Si aucun des deux ne peut payer, l’engagement se prolonge d’un round au lieu d’être rompu.</translation>
  </message>
  <message>
   <source>If not sloppy: {chance}</source>
   <translation>Sans bâcler : {chance}</translation>
  </message>
  <message>
   <source>If sloppy: {chance}</source>
   <translation>En bâclant : {chance}</translation>
  </message>
  <message>
   <source>Immobilised</source>
   <translation>Immobilisé</translation>
  </message>
  <message>
   <source>Impact</source>
   <translation>Impact</translation>
  </message>
  <message>
   <source>Imploding 1s</source>
   <translation>1 explosifs</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importer</translation>
  </message>
  <message>
   <source>Import a map…</source>
   <translation>Importer une carte…</translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>Importer…</translation>
  </message>
  <message>
   <source>Improvise a weapon</source>
   <translation>Improviser une arme</translation>
  </message>
  <message>
   <source>Improvised weapon</source>
   <translation>Arme improvisée</translation>
  </message>
  <message>
   <source>Improvised weapons</source>
   <translation>Armes improvisées</translation>
  </message>
  <message>
   <source>Improvised weapons wound</source>
   <translation>Les armes improvisées blessent</translation>
  </message>
  <message>
   <source>In a fight</source>
   <translation>En combat</translation>
  </message>
  <message>
   <source>In a fight, {who} moves by spending successes during Adaptation.</source>
   <translation>En combat, {who} se déplace en dépensant des succès pendant l’Adaptation.</translation>
  </message>
  <message>
   <source>In a fight, {who} pays action points to move.</source>
   <translation>En combat, {who} paie ses déplacements en points d’action.</translation>
  </message>
  <message>
   <source>In a window</source>
   <translation>Dans une fenêtre</translation>
  </message>
  <message>
   <source>In dice pools. Of all that is worn, the lowest limit applies.</source>
   <translation>Pour les jets. De tout ce qui est porté, la limite la plus basse l’emporte.</translation>
  </message>
  <message>
   <source>In hand: {item}</source>
   <translation>En main : {item}</translation>
  </message>
  <message>
   <source>In place of: {held}</source>
   <translation>À la place de : {held}</translation>
  </message>
  <message>
   <source>In secret: {what} × {count}</source>
   <translation>En secret : {what} × {count}</translation>
  </message>
  <message>
   <source>In the bestiary: {who}</source>
   <translation>Dans le bestiaire : {who}</translation>
  </message>
  <message>
   <source>In the end</source>
   <translation>À la fin</translation>
  </message>
  <message>
   <source>In this campaign, the margin raises {score} by 1 at most.</source>
   <translation>{score} : dans cette campagne, la marge n’ajoute pas plus de 1.</translation>
  </message>
  <message>
   <source>Indoors</source>
   <translation>Intérieur</translation>
  </message>
  <message>
   <source>Inertia</source>
   <translation>Inertie</translation>
  </message>
  <message>
   <source>Influence</source>
   <translation>Influence</translation>
  </message>
  <message>
   <source>Initials</source>
   <translation>Initiales</translation>
  </message>
  <message>
   <source>Initiative</source>
   <translation>Initiative</translation>
  </message>
  <message>
   <source>Inside the reach</source>
   <translation>Dans l’allonge</translation>
  </message>
  <message>
   <source>Intelligence</source>
   <translation>Intelligence</translation>
  </message>
  <message>
   <source>Intention</source>
   <translation>Intention</translation>
  </message>
  <message>
   <source>Intimidation</source>
   <translation>Intimidation</translation>
  </message>
  <message>
   <source>Investigation</source>
   <translation>Investigation</translation>
  </message>
  <message>
   <source>Iron will</source>
   <translation>Volonté de fer</translation>
  </message>
  <message>
   <source>Is this fight fair?</source>
   <translation>Ce combat est-il équilibré ?</translation>
  </message>
  <message>
   <source>Is this fight fair? Plays it a thousand times.</source>
   <translation>Ce combat est-il équilibré ? Le joue mille fois.</translation>
  </message>
  <message>
   <source>Is thrown, and must be picked up</source>
   <translation>Se lance, et doit être ramassée</translation>
  </message>
  <message>
   <source>It breaks the guard: {chance}</source>
   <translation>Elle brise la garde : {chance}</translation>
  </message>
  <message>
   <source>It costs more than a whole round: pay what you can now, and the rest next round.</source>
   <translation>Coûte plus qu’un round entier : payez ce que vous pouvez, et le reste au round suivant.</translation>
  </message>
  <message>
   <source>It counts toward the quota, and has no effect.</source>
   <translation>Elle compte dans le quota, mais reste sans effet.</translation>
  </message>
  <message>
   <source>It is already there.</source>
   <translation>C’est déjà là.</translation>
  </message>
  <message>
   <source>It is not over.</source>
   <translation>Il n’est pas terminé.</translation>
  </message>
  <message>
   <source>It is not {who}’s turn. Rushing is the way to act sooner.</source>
   <translation>{who} n’a pas la main. Pour agir plus tôt, il faut précipiter son action.</translation>
  </message>
  <message>
   <source>It stays between {easiest} and {hardest}.</source>
   <translation>Elle reste comprise entre {easiest} et {hardest}.</translation>
  </message>
  <message>
   <source>It takes {count} dice at the cap to make one success.</source>
   <translation>Il faut {count} dés au plafond pour faire un succès.</translation>
  </message>
  <message>
   <source>Items</source>
   <translation>Objets</translation>
  </message>
  <message>
   <source>Join the fight</source>
   <translation>Rejoindre le combat</translation>
  </message>
  <message>
   <source>Journal</source>
   <translation>Journal</translation>
  </message>
  <message>
   <source>Keep in the bestiary</source>
   <translation>Ajouter au bestiaire</translation>
  </message>
  <message>
   <source>Keep their wounds and conditions</source>
   <translation>Garder leurs blessures et leurs effets</translation>
  </message>
  <message>
   <source>Keep this version</source>
   <translation>Garder cette version</translation>
  </message>
  <message>
   <source>Keeps at a distance, and picks on the weakest.</source>
   <translation>Garde ses distances, et s’en prend aux plus faibles.</translation>
  </message>
  <message>
   <source>Kept as a note</source>
   <translation>Simple note</translation>
  </message>
  <message>
   <source>Knife fighter</source>
   <translation>Fine dague</translation>
  </message>
  <message>
   <source>Knight</source>
   <translation>Chevalier</translation>
  </message>
  <message>
   <source>Knock down</source>
   <translation>Renverser</translation>
  </message>
  <message>
   <source>Knowledge</source>
   <translation>Connaissances</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>Texte</translation>
  </message>
  <message>
   <source>Label (leave empty for none)</source>
   <translation>Texte (laissez vide pour l’enlever)</translation>
  </message>
  <message>
   <source>Label…</source>
   <translation>Texte…</translation>
  </message>
  <message>
   <source>Lady</source>
   <translation>Dame</translation>
  </message>
  <message>
   <source>Laid flat, for miniatures</source>
   <translation>À plat, pour des figurines</translation>
  </message>
  <message>
   <source>Last roll</source>
   <translation>Dernier jet</translation>
  </message>
  <message>
   <source>Last turn’s intention no longer applies, so this is the app’s suggestion.</source>
   <translation>L’intention du tour précédent ne tient plus : ceci est une suggestion.</translation>
  </message>
  <message>
   <source>Last turn’s intentions are kept. Change them in the rows, or drag a token onto its target, then press Enter.</source>
   <translation>Les intentions du tour précédent sont reprises. Changez-les dans le tableau, ou glissez un pion sur sa cible, puis appuyez sur Entrée.</translation>
  </message>
  <message>
   <source>Law</source>
   <translation>Droit</translation>
  </message>
  <message>
   <source>Lay fog</source>
   <translation>Remettre du brouillard</translation>
  </message>
  <message>
   <source>Lay it face down</source>
   <translation>La poser face cachée</translation>
  </message>
  <message>
   <source>Leader</source>
   <translation>Meneur</translation>
  </message>
  <message>
   <source>Leadership</source>
   <translation>Commandement</translation>
  </message>
  <message>
   <source>Leave here</source>
   <translation>Poser ici</translation>
  </message>
  <message>
   <source>Leave on the map</source>
   <translation>Laisser sur le plan</translation>
  </message>
  <message>
   <source>Leave the fight</source>
   <translation>Quitter le combat</translation>
  </message>
  <message>
   <source>Leaving the Cadre</source>
   <translation>Sortir du cadre</translation>
  </message>
  <message>
   <source>Leaving the Cadre gives no success away, and takes one off the attacks instead.</source>
   <translation>Sortir du Cadre n’offre plus de succès aux adversaires, et en retire un à leurs attaques.</translation>
  </message>
  <message>
   <source>Left out, as no whole copy could be found: {pictures}.</source>
   <translation>Il y manque, faute d’exemplaire intact : {pictures}.</translation>
  </message>
  <message>
   <source>Length of one move</source>
   <translation>Longueur d’un déplacement</translation>
  </message>
  <message>
   <source>Length of the fight</source>
   <translation>Durée du combat</translation>
  </message>
  <message>
   <source>Length of the run</source>
   <translation>Longueur de la course</translation>
  </message>
  <message>
   <source>Lessens Fatigue, unless Impact cancels it.</source>
   <translation>Réduit la Fatigue, sauf si l’Impact l’annule.</translation>
  </message>
  <message>
   <source>Lessens Wounds, unless Penetration cancels it.</source>
   <translation>Réduit les Blessures, sauf si la Pénétration l’annule.</translation>
  </message>
  <message>
   <source>Let the app draw</source>
   <translation>Tirer à ma place</translation>
  </message>
  <message>
   <source>Lets one Wound through, then goes back in the deck.</source>
   <translation>Laisse passer une Blessure, puis retourne dans le paquet.</translation>
  </message>
  <message>
   <source>Letters and numbers, on both screens</source>
   <translation>Lettres et numéros, sur les deux écrans</translation>
  </message>
  <message>
   <source>Lift the fog</source>
   <translation>Lever le brouillard</translation>
  </message>
  <message>
   <source>Lift: {condition}</source>
   <translation>Lever : {condition}</translation>
  </message>
  <message>
   <source>Like taking the blow, and it counters pushes too.</source>
   <translation>Comme Encaisser, et contre aussi les poussées.</translation>
  </message>
  <message>
   <source>Line</source>
   <translation>Ligne</translation>
  </message>
  <message>
   <source>Linguistics</source>
   <translation>Linguistique</translation>
  </message>
  <message>
   <source>List of gear</source>
   <translation>Liste du matériel</translation>
  </message>
  <message>
   <source>Living wall</source>
   <translation>Mur de combat</translation>
  </message>
  <message>
   <source>Loaded</source>
   <translation>Arme chargée</translation>
  </message>
  <message>
   <source>Locked</source>
   <translation>Fermée à clé</translation>
  </message>
  <message>
   <source>Log</source>
   <translation>Journal</translation>
  </message>
  <message>
   <source>Long table</source>
   <translation>Grande table</translation>
  </message>
  <message>
   <source>Look in:</source>
   <translation>Voir dans :</translation>
  </message>
  <message>
   <source>Looking for versions that the heroes win {chance} of the time…</source>
   <translation>Recherche de versions que les héros gagnent dans {chance} des cas…</translation>
  </message>
  <message>
   <source>Low cover</source>
   <translation>Couvert bas</translation>
  </message>
  <message>
   <source>Lower: {figure}</source>
   <translation>Diminuer : {figure}</translation>
  </message>
  <message>
   <source>Lures an enemy out of place, and sees through such tricks.</source>
   <translation>Pour attirer un ennemi hors de sa position, et éventer ces ruses.</translation>
  </message>
  <message>
   <source>Mace bearer</source>
   <translation>Porteur de masse</translation>
  </message>
  <message>
   <source>Mage</source>
   <translation>Mage</translation>
  </message>
  <message>
   <source>Magic lore</source>
   <translation>Magologie</translation>
  </message>
  <message>
   <source>Magical endurance</source>
   <translation>Endurance magique</translation>
  </message>
  <message>
   <source>Make them a group…</source>
   <translation>En faire un groupe…</translation>
  </message>
  <message>
   <source>Make this armour</source>
   <translation>Créer cette armure</translation>
  </message>
  <message>
   <source>Makeshift healer</source>
   <translation>Soignant improvisateur</translation>
  </message>
  <message>
   <source>Manipulation</source>
   <translation>Manipulation</translation>
  </message>
  <message>
   <source>Manual</source>
   <translation>Manuel</translation>
  </message>
  <message>
   <source>Map imported: {name}, {size}, {count:# door|# doors}.</source>
   <translation>Carte importée : {name}, {size}, {count:# porte|# portes}.</translation>
  </message>
  <message>
   <source>Map imported: {name}, {size}.</source>
   <translation>Carte importée : {name}, {size}.</translation>
  </message>
  <message>
   <source>Maps</source>
   <translation>Plans</translation>
  </message>
  <message>
   <source>Margin 0: a bare hit</source>
   <translation>Touché de justesse</translation>
  </message>
  <message>
   <source>Margin {margin}</source>
   <translation>Marge {margin}</translation>
  </message>
  <message>
   <source>Margin {margin} to spread</source>
   <translation>Marge {margin} à répartir</translation>
  </message>
  <message>
   <source>Margin {margin}, {left} left to spread</source>
   <translation>Marge {margin}, reste {left} à répartir</translation>
  </message>
  <message>
   <source>Margin: {score} − {against} = {margin}</source>
   <translation>Marge : {score} − {against} = {margin}</translation>
  </message>
  <message>
   <source>Market stall</source>
   <translation>Étal</translation>
  </message>
  <message>
   <source>Marksman</source>
   <translation>Tireur</translation>
  </message>
  <message>
   <source>Mast</source>
   <translation>Mât</translation>
  </message>
  <message>
   <source>Mean: {mean}</source>
   <translation>Moyenne : {mean}</translation>
  </message>
  <message>
   <source>Medicine</source>
   <translation>Médecine</translation>
  </message>
  <message>
   <source>Meditation</source>
   <translation>Méditation</translation>
  </message>
  <message>
   <source>Melee</source>
   <translation>Mêlée</translation>
  </message>
  <message>
   <source>Mend {count:# box|# boxes}</source>
   <translation>Réparer {count:# case|# cases}</translation>
  </message>
  <message>
   <source>Mental</source>
   <translation>Mental</translation>
  </message>
  <message>
   <source>Mentor</source>
   <translation>Mentor</translation>
  </message>
  <message>
   <source>Menu</source>
   <translation>Menu</translation>
  </message>
  <message>
   <source>Merchant</source>
   <translation>Marchand</translation>
  </message>
  <message>
   <source>Mind</source>
   <translation>Mental</translation>
  </message>
  <message>
   <source>Mind absorbs Fatigue first, and what is left of it offsets Wounds.</source>
   <translation>Le Mental absorbe d’abord la Fatigue ; ce qu’il en reste compense les Blessures.</translation>
  </message>
  <message>
   <source>Mindless</source>
   <translation>Sans âme</translation>
  </message>
  <message>
   <source>Minstrel</source>
   <translation>Ménestrel</translation>
  </message>
  <message>
   <source>Miss</source>
   <translation>Raté</translation>
  </message>
  <message>
   <source>Modifier</source>
   <translation>Modificateur</translation>
  </message>
  <message>
   <source>Modifier to every roll</source>
   <translation>Modificateur à tous les jets</translation>
  </message>
  <message>
   <source>Moment of the fight</source>
   <translation>Moment du combat</translation>
  </message>
  <message>
   <source>Money…</source>
   <translation>De l’argent…</translation>
  </message>
  <message>
   <source>More Disturbances than the Willpower left is out of the fight.</source>
   <translation>Avec plus de Perturbations que de Volonté restante, on est hors combat.</translation>
  </message>
  <message>
   <source>More for this character</source>
   <translation>Autres actions pour ce personnage</translation>
  </message>
  <message>
   <source>More for this fighter</source>
   <translation>Autres actions pour ce combattant</translation>
  </message>
  <message>
   <source>More or fewer dice</source>
   <translation>Dés en plus ou en moins</translation>
  </message>
  <message>
   <source>More successes than the target’s Strength immobilises it. Announce it again to keep the hold.</source>
   <translation>Plus de succès que la Force de la cible l’immobilise. Annoncez-le de nouveau pour garder la prise.</translation>
  </message>
  <message>
   <source>More: {name}</source>
   <translation>Autres choix : {name}</translation>
  </message>
  <message>
   <source>Mouse: the wheel zooms</source>
   <translation>Souris : la molette zoome</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>Se déplacer</translation>
  </message>
  <message>
   <source>Move from afar</source>
   <translation>Déplacer à distance</translation>
  </message>
  <message>
   <source>Move it, or place copies</source>
   <translation>Déplacer, ou poser des copies</translation>
  </message>
  <message>
   <source>Moved {metres} m</source>
   <translation>Déplacement de {metres} m</translation>
  </message>
  <message>
   <source>Movement</source>
   <translation>Déplacement</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nom</translation>
  </message>
  <message>
   <source>Name of the campaign</source>
   <translation>Nom de la campagne</translation>
  </message>
  <message>
   <source>Name of the gift</source>
   <translation>Nom du don</translation>
  </message>
  <message>
   <source>Name of the group</source>
   <translation>Nom du groupe</translation>
  </message>
  <message>
   <source>Name of the map</source>
   <translation>Nom de la carte</translation>
  </message>
  <message>
   <source>Name of the side</source>
   <translation>Nom du camp</translation>
  </message>
  <message>
   <source>Name of the skill</source>
   <translation>Nom de la compétence</translation>
  </message>
  <message>
   <source>Name, count and note, as in “arrows ×12: barbed”.</source>
   <translation>Nom, nombre et note, comme dans « flèches ×12 : barbelées ».</translation>
  </message>
  <message>
   <source>Name, portrait, archetype</source>
   <translation>Nom, portrait, archétype</translation>
  </message>
  <message>
   <source>Nameless</source>
   <translation>Sans nom</translation>
  </message>
  <message>
   <source>Narration</source>
   <translation>Narration</translation>
  </message>
  <message>
   <source>Neither leads the engagement.</source>
   <translation>Personne ne mène l’engagement.</translation>
  </message>
  <message>
   <source>New armour</source>
   <translation>Nouvelle armure</translation>
  </message>
  <message>
   <source>New campaign</source>
   <translation>Nouvelle campagne</translation>
  </message>
  <message>
   <source>New condition…</source>
   <translation>Nouvel effet…</translation>
  </message>
  <message>
   <source>New empty map…</source>
   <translation>Nouvelle carte vide…</translation>
  </message>
  <message>
   <source>New group…</source>
   <translation>Nouveau groupe…</translation>
  </message>
  <message>
   <source>New helmet</source>
   <translation>Nouveau casque</translation>
  </message>
  <message>
   <source>New hero</source>
   <translation>Nouveau héros</translation>
  </message>
  <message>
   <source>New in the campaign’s gear: {item}.</source>
   <translation>Nouveau dans le matériel de la campagne : {item}.</translation>
  </message>
  <message>
   <source>New opponent</source>
   <translation>Nouvel adversaire</translation>
  </message>
  <message>
   <source>New shield</source>
   <translation>Nouveau bouclier</translation>
  </message>
  <message>
   <source>New side…</source>
   <translation>Nouveau camp…</translation>
  </message>
  <message>
   <source>New weapon</source>
   <translation>Nouvelle arme</translation>
  </message>
  <message>
   <source>Next beat</source>
   <translation>Action suivante</translation>
  </message>
  <message>
   <source>Next round</source>
   <translation>Round suivant</translation>
  </message>
  <message>
   <source>Next step</source>
   <translation>Étape suivante</translation>
  </message>
  <message>
   <source>Next turn</source>
   <translation>Tour suivant</translation>
  </message>
  <message>
   <source>Next turn, 10s explode for {who}.</source>
   <translation>Au prochain tour, les 10 explosent pour {who}.</translation>
  </message>
  <message>
   <source>Next turn, 1s implode for {who}.</source>
   <translation>Au prochain tour, les 1 implosent pour {who}.</translation>
  </message>
  <message>
   <source>No +2 difficulty with an improvised weapon.</source>
   <translation>Pas de +2 en difficulté avec une arme improvisée.</translation>
  </message>
  <message>
   <source>No Fatigue</source>
   <translation>Aucune Fatigue</translation>
  </message>
  <message>
   <source>No Wound</source>
   <translation>Aucune Blessure</translation>
  </message>
  <message>
   <source>No action for one turn.</source>
   <translation>Aucune action pendant un tour.</translation>
  </message>
  <message>
   <source>No action next turn.</source>
   <translation>Aucune action au prochain tour.</translation>
  </message>
  <message>
   <source>No armour</source>
   <translation>Sans armure</translation>
  </message>
  <message>
   <source>No backup was made. {cause}</source>
   <translation>La copie de secours a échoué. {cause}</translation>
  </message>
  <message>
   <source>No backup yet. One is made after opening, then every twenty minutes of play.</source>
   <translation>Pas encore de copie de secours. Il s’en fait une à l’ouverture, puis toutes les vingt minutes de jeu.</translation>
  </message>
  <message>
   <source>No board: distances are up to you.</source>
   <translation>Sans plateau : les distances sont à votre appréciation.</translation>
  </message>
  <message>
   <source>No bonus</source>
   <translation>Sans bonus</translation>
  </message>
  <message>
   <source>No card is being waited for.</source>
   <translation>Aucune carte n’est attendue.</translation>
  </message>
  <message>
   <source>No fight has been played here yet.</source>
   <translation>Aucun combat n’a encore été joué ici.</translation>
  </message>
  <message>
   <source>No fog</source>
   <translation>Pas de brouillard</translation>
  </message>
  <message>
   <source>No gear matches.</source>
   <translation>Aucun matériel ne correspond.</translation>
  </message>
  <message>
   <source>No grid was found on the picture, so this one is a guess.</source>
   <translation>Aucune grille trouvée sur l’image : celle-ci est une estimation.</translation>
  </message>
  <message>
   <source>No non-player character has a choice to make now.</source>
   <translation>Aucun PNJ n’a de choix à faire pour l’instant.</translation>
  </message>
  <message>
   <source>No opponent goes by that name.</source>
   <translation>Aucun adversaire ne répond à ce nom.</translation>
  </message>
  <message>
   <source>No penalty</source>
   <translation>Aucun malus</translation>
  </message>
  <message>
   <source>No penalty up to {first} m. Difficulty +1 up to {second} m, +2 up to {third} m, and so on.</source>
   <translation>Sans malus jusqu’à {first} m. Difficulté +1 jusqu’à {second} m, +2 jusqu’à {third} m, et ainsi de suite.</translation>
  </message>
  <message>
   <source>No roll. It takes the whole turn.</source>
   <translation>Pas de jet. Prend tout le tour.</translation>
  </message>
  <message>
   <source>No roll. One more die to shoot for each turn spent, up to Perception.</source>
   <translation>Pas de jet. Un dé de plus au tir par tour passé à viser, dans la limite de la Perception.</translation>
  </message>
  <message>
   <source>No social weakness is chosen.</source>
   <translation>Aucune faiblesse sociale n’est choisie.</translation>
  </message>
  <message>
   <source>No success lands.</source>
   <translation>Aucun succès ne porte.</translation>
  </message>
  <message>
   <source>No such card is left in the {pile} deck.</source>
   <translation>Cette carte n’est plus dans le paquet de {pile}.</translation>
  </message>
  <message>
   <source>No trait is high enough yet.</source>
   <translation>Aucun trait n’est encore assez haut.</translation>
  </message>
  <message>
   <source>No way there. {shift} lifts it over.</source>
   <translation>Aucun chemin n’y mène. {shift} fait passer par-dessus.</translation>
  </message>
  <message>
   <source>No weapon and no armour.</source>
   <translation>Ni arme ni armure.</translation>
  </message>
  <message>
   <source>No winner after {turns:# round|# rounds}</source>
   <translation>Pas de vainqueur après {turns:# round|# rounds}</translation>
  </message>
  <message>
   <source>No winner after {turns:# turn|# turns}</source>
   <translation>Pas de vainqueur après {turns:# tour|# tours}</translation>
  </message>
  <message>
   <source>Noble</source>
   <translation>Noble</translation>
  </message>
  <message>
   <source>Nobody</source>
   <translation>Personne</translation>
  </message>
  <message>
   <source>Nobody carries it.</source>
   <translation>Personne pour l’instant.</translation>
  </message>
  <message>
   <source>Nobody has the strength to go on.</source>
   <translation>Plus personne n’a la force de continuer.</translation>
  </message>
  <message>
   <source>Nobody is called “{name}” in {file}.</source>
   <translation>Personne ne s’appelle « {name} » dans {file}.</translation>
  </message>
  <message>
   <source>Nobody is holding {who}.</source>
   <translation>Personne ne retient {who}.</translation>
  </message>
  <message>
   <source>Nobody is in that area.</source>
   <translation>Il n’y a personne dans cette zone.</translation>
  </message>
  <message>
   <source>Nobody is near enough to {who} to be swayed.</source>
   <translation>Personne n’est assez près pour que {who} fasse impression.</translation>
  </message>
  <message>
   <source>Nobody leads</source>
   <translation>Personne ne mène</translation>
  </message>
  <message>
   <source>Nobody yet. Add a hero, then someone to fight.</source>
   <translation>Personne pour l’instant. Ajoutez un héros, puis quelqu’un à affronter.</translation>
  </message>
  <message>
   <source>Non-player character</source>
   <translation>Personnage non joueur</translation>
  </message>
  <message>
   <source>None of this is rolled in a fight. It says who the character can count on, and what they own.</source>
   <translation>Rien ici ne se lance en combat : ce sont les appuis et les biens du personnage.</translation>
  </message>
  <message>
   <source>None spent yet. A group’s own points always go first.</source>
   <translation>Aucun n’est dépensé. Les points d’un groupe partent toujours en premier.</translation>
  </message>
  <message>
   <source>Not in play until their creation is finished: {who}.</source>
   <translation>En attente, tant que leur création n’est pas terminée : {who}.</translation>
  </message>
  <message>
   <source>Not saved</source>
   <translation>Non enregistré</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>Note</translation>
  </message>
  <message>
   <source>Notes</source>
   <translation>Notes</translation>
  </message>
  <message>
   <source>Note…</source>
   <translation>Note…</translation>
  </message>
  <message>
   <source>Nothing here.</source>
   <translation>Rien ici.</translation>
  </message>
  <message>
   <source>Nothing was imported. {cause}</source>
   <translation>Rien n’a été importé. {cause}</translation>
  </message>
  <message>
   <source>Nothing yet.</source>
   <translation>Rien pour l’instant.</translation>
  </message>
  <message>
   <source>Number of fights</source>
   <translation>Nombre de combats</translation>
  </message>
  <message>
   <source>Numbered, since {count:the name is|the names are} taken: {who}</source>
   <translation>{count:Nom déjà pris, donc numéroté|Noms déjà pris, donc numérotés} : {who}</translation>
  </message>
  <message>
   <source>Obstacles</source>
   <translation>Obstacles</translation>
  </message>
  <message>
   <source>Occult</source>
   <translation>Surnaturel</translation>
  </message>
  <message>
   <source>Odds</source>
   <translation>Chances</translation>
  </message>
  <message>
   <source>Of use after a fight, when the GM hands Wounds back.</source>
   <translation>Sert après le combat, quand le MJ fait rendre les Blessures.</translation>
  </message>
  <message>
   <source>Of use before a fight, to learn who you are facing.</source>
   <translation>Sert avant le combat, pour savoir à qui l’on a affaire.</translation>
  </message>
  <message>
   <source>Ogre</source>
   <translation>Ogre</translation>
  </message>
  <message>
   <source>On another map: {who}. Forcing brings them here.</source>
   <translation>Sur un autre plan : {who}. Forcer les amène ici.</translation>
  </message>
  <message>
   <source>On average: {mean}</source>
   <translation>En moyenne : {mean}</translation>
  </message>
  <message>
   <source>On guard!</source>
   <translation>En garde !</translation>
  </message>
  <message>
   <source>On the flank</source>
   <translation>De flanc</translation>
  </message>
  <message>
   <source>On the ground: {things}</source>
   <translation>Au sol : {things}</translation>
  </message>
  <message>
   <source>On the players’ screen</source>
   <translation>Sur l’écran des joueurs</translation>
  </message>
  <message>
   <source>Once a fight, see a face-up Disturbance and lay it face down instead.</source>
   <translation>Une fois par combat, on voit une Perturbation piochée face visible et on la pose face cachée.</translation>
  </message>
  <message>
   <source>Once a fight, see a face-up Wound and lay it face down instead.</source>
   <translation>Une fois par combat, on voit une Blessure piochée face visible et on la pose face cachée.</translation>
  </message>
  <message>
   <source>Once a turn, drawing or sheathing a weapon costs nothing.</source>
   <translation>Une fois par tour, dégainer ou rengainer ne coûte rien.</translation>
  </message>
  <message>
   <source>Once finished, the sheet can still be changed in Characters.</source>
   <translation>Une fois terminée, la fiche reste modifiable dans Personnages.</translation>
  </message>
  <message>
   <source>One Disturbance an action</source>
   <translation>Une seule Perturbation par action</translation>
  </message>
  <message>
   <source>One Opening fewer in the Defence deck.</source>
   <translation>Une Ouverture de moins dans le paquet de Défense.</translation>
  </message>
  <message>
   <source>One cell of the map is</source>
   <translation>Une case de la carte mesure</translation>
  </message>
  <message>
   <source>One click applies a version, and one undo takes it back.</source>
   <translation>Un clic applique une version, et Annuler la retire.</translation>
  </message>
  <message>
   <source>One d6 + half the skill, against the difficulty + 4</source>
   <translation>Un d6 + la moitié de la compétence, contre la difficulté + 4</translation>
  </message>
  <message>
   <source>One die fewer in every pool, for as long as the card is held.</source>
   <translation>Un dé de moins à tous les jets, tant que la carte est en main.</translation>
  </message>
  <message>
   <source>One more Disturbance, face down.</source>
   <translation>Une Perturbation de plus, face cachée.</translation>
  </message>
  <message>
   <source>One more Stamina success to hold ground.</source>
   <translation>Un succès de Vigueur de plus pour tenir sa position.</translation>
  </message>
  <message>
   <source>One more Wound, face down.</source>
   <translation>Une Blessure de plus, face cachée.</translation>
  </message>
  <message>
   <source>One more die in every pool, for two turns.</source>
   <translation>Un dé de plus à tous les jets, pendant deux tours.</translation>
  </message>
  <message>
   <source>One more point of Endurance.</source>
   <translation>Un point d’Endurance de plus.</translation>
  </message>
  <message>
   <source>One more speciality in {trait}</source>
   <translation>Une spécialité de plus en {trait}</translation>
  </message>
  <message>
   <source>One more speciality on a trait at 5. Name it under Specialities.</source>
   <translation>Une spécialité de plus sur un trait à 5. Nommez-la dans Spécialités.</translation>
  </message>
  <message>
   <source>One more square of movement.</source>
   <translation>Une case de déplacement en plus.</translation>
  </message>
  <message>
   <source>One more success to counter</source>
   <translation>Un succès de plus pour contrer</translation>
  </message>
  <message>
   <source>One more success to push, with Strength or after a charge.</source>
   <translation>Un succès de plus pour repousser, avec la Force ou après une charge.</translation>
  </message>
  <message>
   <source>One move is {metres} m, and {who} acts before the next.</source>
   <translation>Un déplacement fait {metres} m, et {who} agit avant le suivant.</translation>
  </message>
  <message>
   <source>One of the character’s face-down Disturbances is turned over.</source>
   <translation>Une des Perturbations face cachée du personnage est retournée.</translation>
  </message>
  <message>
   <source>One of the character’s face-down Wounds is turned over.</source>
   <translation>Une des Blessures face cachée du personnage est retournée.</translation>
  </message>
  <message>
   <source>One point buys one success, once a roll.</source>
   <translation>Un point achète un succès, une fois par jet.</translation>
  </message>
  <message>
   <source>One success reveals the target’s combat traits.</source>
   <translation>Un succès révèle les traits de combat de la cible.</translation>
  </message>
  <message>
   <source>One success reveals what the target carries.</source>
   <translation>Un succès révèle ce que porte la cible.</translation>
  </message>
  <message>
   <source>One success that lands leaves the target prone.</source>
   <translation>Un seul succès qui passe met la cible à terre.</translation>
  </message>
  <message>
   <source>One thing held falls to the ground.</source>
   <translation>Un objet tenu en main tombe au sol.</translation>
  </message>
  <message>
   <source>Only breaking free is rolled with two Attributes.</source>
   <translation>On ne lance deux Attributs que pour se libérer.</translation>
  </message>
  <message>
   <source>Only squares past the third raise a charge’s difficulty: 6 to 9, instead of 9 or 10.</source>
   <translation>Seules les cases après la troisième augmentent la difficulté d’une charge : de 6 à 9, au lieu de 9 ou 10.</translation>
  </message>
  <message>
   <source>Only the head shows</source>
   <translation>Seule la tête dépasse</translation>
  </message>
  <message>
   <source>Only the last {count} lines are shown. Searching, copying and exporting take them all.</source>
   <translation>Seules les {count} dernières lignes sont affichées. La recherche, la copie et l’export portent sur toutes.</translation>
  </message>
  <message>
   <source>Open a campaign first, then drop the files on it.</source>
   <translation>Ouvrez d’abord une campagne, puis déposez-y les fichiers.</translation>
  </message>
  <message>
   <source>Open a campaign…</source>
   <translation>Ouvrir une campagne…</translation>
  </message>
  <message>
   <source>Open the PDF</source>
   <translation>Ouvrir le PDF</translation>
  </message>
  <message>
   <source>Open the door</source>
   <translation>Ouvrir la porte</translation>
  </message>
  <message>
   <source>Open the other version</source>
   <translation>Ouvrir l’autre version</translation>
  </message>
  <message>
   <source>Open the players’ screen</source>
   <translation>Ouvrir l’écran des joueurs</translation>
  </message>
  <message>
   <source>Opening</source>
   <translation>Ouverture</translation>
  </message>
  <message>
   <source>Openings</source>
   <translation>Ouvertures</translation>
  </message>
  <message>
   <source>Openings found with Intelligence last at least as many turns as Intelligence.</source>
   <translation>Les Ouvertures trouvées par l’Intelligence durent au moins autant de tours que l’Intelligence.</translation>
  </message>
  <message>
   <source>Openings found with Perception last at least as many turns as Perception.</source>
   <translation>Les Ouvertures trouvées par la Perception durent au moins autant de tours que la Perception.</translation>
  </message>
  <message>
   <source>Opponents have morale</source>
   <translation>Les adversaires ont un moral</translation>
  </message>
  <message>
   <source>Opportunist</source>
   <translation>Opportuniste</translation>
  </message>
  <message>
   <source>Oppose</source>
   <translation>S’opposer</translation>
  </message>
  <message>
   <source>Oppose · {first} and {second} AP</source>
   <translation>S’opposer · {first} et {second} PA</translation>
  </message>
  <message>
   <source>Options of this campaign</source>
   <translation>Options de cette campagne</translation>
  </message>
  <message>
   <source>Or just type the dice.</source>
   <translation>Ou tapez directement les dés.</translation>
  </message>
  <message>
   <source>Or type +2 in place of the dice.</source>
   <translation>Ou saisissez +2 à la place des dés.</translation>
  </message>
  <message>
   <source>Orator</source>
   <translation>Orateur</translation>
  </message>
  <message>
   <source>Other action</source>
   <translation>Autre action</translation>
  </message>
  <message>
   <source>Other bonus to action points</source>
   <translation>Autre bonus aux points d’action</translation>
  </message>
  <message>
   <source>Other guard choices</source>
   <translation>Autres choix de Garde</translation>
  </message>
  <message>
   <source>Other props</source>
   <translation>Autres décors</translation>
  </message>
  <message>
   <source>Other…</source>
   <translation>Autre…</translation>
  </message>
  <message>
   <source>Out at the quota</source>
   <translation>Hors combat dès le quota atteint</translation>
  </message>
  <message>
   <source>Out of everyone’s reach next turn</source>
   <translation>Hors de portée de tous au prochain tour</translation>
  </message>
  <message>
   <source>Out of the fight</source>
   <translation>Hors combat</translation>
  </message>
  <message>
   <source>Out of the fight: {chance}</source>
   <translation>Hors combat : {chance}</translation>
  </message>
  <message>
   <source>Outdoors</source>
   <translation>Extérieur</translation>
  </message>
  <message>
   <source>Outwit</source>
   <translation>Déjouer</translation>
  </message>
  <message>
   <source>Over {count:# fight|# fights}, it lasts {mean} {turns} on average.</source>
   <translation>Sur {count:# combat|# combats}, il dure {mean} {turns} en moyenne.</translation>
  </message>
  <message>
   <source>Padding</source>
   <translation>Amortissement</translation>
  </message>
  <message>
   <source>Pages found</source>
   <translation>Pages trouvées</translation>
  </message>
  <message>
   <source>Paint squares, or a rectangle with {ctrl}. Begun on a painted square, it clears.</source>
   <translation>Peignez des cases, ou un rectangle avec {ctrl}. En partant d’une case déjà peinte, on efface.</translation>
  </message>
  <message>
   <source>Panache: allies</source>
   <translation>Panache : alliés</translation>
  </message>
  <message>
   <source>Panache: enemies</source>
   <translation>Panache : ennemis</translation>
  </message>
  <message>
   <source>Panicking</source>
   <translation>En panique</translation>
  </message>
  <message>
   <source>Part of the body</source>
   <translation>Arme naturelle</translation>
  </message>
  <message>
   <source>Pass</source>
   <translation>Passer</translation>
  </message>
  <message>
   <source>Passes the turn. Endurance comes back in full, or to 1 if it was below 0.</source>
   <translation>Passe son tour. L’Endurance revient au maximum, ou à 1 si elle était sous 0.</translation>
  </message>
  <message>
   <source>Passing: {who}.</source>
   <translation>On passe : {who}.</translation>
  </message>
  <message>
   <source>Past the first range band</source>
   <translation>Au-delà de la portée</translation>
  </message>
  <message>
   <source>Pause or play</source>
   <translation>Pause ou lecture</translation>
  </message>
  <message>
   <source>Peasant</source>
   <translation>Paysan</translation>
  </message>
  <message>
   <source>Peek</source>
   <translation>Regarder</translation>
  </message>
  <message>
   <source>Pen</source>
   <translation>Crayon</translation>
  </message>
  <message>
   <source>Penalty = Wound − what Fatigue leaves of Mind.</source>
   <translation>Malus = Blessure − ce que la Fatigue laisse de Mental.</translation>
  </message>
  <message>
   <source>Penalty: {wound} − max(0, {mind} − {fatigue}) → {malus}</source>
   <translation>Malus : {wound} − max(0, {mind} − {fatigue}) → {malus}</translation>
  </message>
  <message>
   <source>Penetration</source>
   <translation>Pénétration</translation>
  </message>
  <message>
   <source>People who will come when called.</source>
   <translation>Des gens qui viendront si on les appelle.</translation>
  </message>
  <message>
   <source>Per. ≤ {cap}</source>
   <translation>Per. ≤ {cap}</translation>
  </message>
  <message>
   <source>Perception</source>
   <translation>Perception</translation>
  </message>
  <message>
   <source>Perception at most</source>
   <translation>Perception maximale</translation>
  </message>
  <message>
   <source>Phenomenal: 1 Willpower comes back.</source>
   <translation>Phénoménal : 1 point de Volonté revient.</translation>
  </message>
  <message>
   <source>Phenomenal: {chance}</source>
   <translation>Phénoménal : {chance}</translation>
  </message>
  <message>
   <source>Physical</source>
   <translation>Physique</translation>
  </message>
  <message>
   <source>Pick up</source>
   <translation>Ramasser</translation>
  </message>
  <message>
   <source>Picking it up costs 1 success, from its square or the next.</source>
   <translation>Se ramasse pour 1 succès, depuis sa case ou une case voisine.</translation>
  </message>
  <message>
   <source>Picture and scale</source>
   <translation>Image et échelle</translation>
  </message>
  <message>
   <source>Picture of the map</source>
   <translation>Image de la carte</translation>
  </message>
  <message>
   <source>Pictures</source>
   <translation>Images</translation>
  </message>
  <message>
   <source>Pillar</source>
   <translation>Pilier</translation>
  </message>
  <message>
   <source>Pincer</source>
   <translation>Prise en tenaille</translation>
  </message>
  <message>
   <source>Ping here</source>
   <translation>Signaler cet endroit</translation>
  </message>
  <message>
   <source>Pirate</source>
   <translation>Pirate</translation>
  </message>
  <message>
   <source>Pixels a square</source>
   <translation>Pixels par case</translation>
  </message>
  <message>
   <source>Planks</source>
   <translation>Plancher</translation>
  </message>
  <message>
   <source>Play is no longer being saved. {cause}</source>
   <translation>La partie n’est plus enregistrée. {cause}</translation>
  </message>
  <message>
   <source>Play on: everything will be saved as soon as it can be.</source>
   <translation>Continuez à jouer : tout sera enregistré dès que possible.</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>Lecture ou pause</translation>
  </message>
  <message>
   <source>Play the NPCs</source>
   <translation>Jouer les PNJ</translation>
  </message>
  <message>
   <source>Play without the board</source>
   <translation>Jouer sans plateau</translation>
  </message>
  <message>
   <source>Player</source>
   <translation>Joué par</translation>
  </message>
  <message>
   <source>Players’ screen</source>
   <translation>Écran des joueurs</translation>
  </message>
  <message>
   <source>Plug in a second display, and extend the desktop rather than mirror it.</source>
   <translation>Branchez un second écran, et étendez le bureau au lieu de le dupliquer.</translation>
  </message>
  <message>
   <source>Poacher</source>
   <translation>Braconnier</translation>
  </message>
  <message>
   <source>Point at anything to read what it does in a fight.</source>
   <translation>Survolez un élément pour lire à quoi il sert en combat.</translation>
  </message>
  <message>
   <source>Point at gear to see what it would change.</source>
   <translation>Survolez un objet pour voir ce qu’il changerait.</translation>
  </message>
  <message>
   <source>Point-blank</source>
   <translation>À bout portant</translation>
  </message>
  <message>
   <source>Points put into the guard are not there to act with.</source>
   <translation>Les points mis en garde ne servent pas à agir.</translation>
  </message>
  <message>
   <source>Points to grant</source>
   <translation>Points à accorder</translation>
  </message>
  <message>
   <source>Pools of d10, a 1 m grid and three decks of cards</source>
   <translation>Des poignées de d10, une grille de 1 m et trois paquets de cartes</translation>
  </message>
  <message>
   <source>Portrait</source>
   <translation>Portrait</translation>
  </message>
  <message>
   <source>Portrait: {who}</source>
   <translation>Portrait : {who}</translation>
  </message>
  <message>
   <source>Potential</source>
   <translation>Potentiel</translation>
  </message>
  <message>
   <source>Preparation</source>
   <translation>Préparation</translation>
  </message>
  <message>
   <source>Prepare</source>
   <translation>Préparer</translation>
  </message>
  <message>
   <source>Prepared +{bonus} · {rounds:# round|# rounds}</source>
   <translation>Préparation +{bonus} · {rounds:# round|# rounds}</translation>
  </message>
  <message>
   <source>Press Enter and the app rolls. If your table has real dice, type them in a row (9 8 7 3 1), or just the total.</source>
   <translation>Appuyez sur Entrée pour lancer les dés. Avec de vrais dés, saisissez-les sur la ligne du combattant (9 8 7 3 1), ou juste le total.</translation>
  </message>
  <message>
   <source>Press Enter and the app rolls. With real dice, type both on the right (5 3), or their sum.</source>
   <translation>Appuyez sur Entrée et l’application lance les dés. Avec de vrais dés, saisissez les deux à droite (5 3), ou leur somme.</translation>
  </message>
  <message>
   <source>Press Enter and the app rolls. With real dice, type them on the right (6 5 4 2 1), or just the successes.</source>
   <translation>Appuyez sur Entrée pour lancer les dés. Avec de vrais dés, saisissez-les à droite (6 5 4 2 1), ou juste les succès.</translation>
  </message>
  <message>
   <source>Previous beat</source>
   <translation>Action précédente</translation>
  </message>
  <message>
   <source>Previous page</source>
   <translation>Page précédente</translation>
  </message>
  <message>
   <source>Previously…</source>
   <translation>Précédemment…</translation>
  </message>
  <message>
   <source>Price of a degree</source>
   <translation>Prix d’un degré</translation>
  </message>
  <message>
   <source>Print at 100 %, on both sides, flipping on the long edge. For fronts alone, print the odd pages.</source>
   <translation>À imprimer à 100 %, en recto verso, bord long. Pour se passer des dos, n’imprimez que les pages impaires.</translation>
  </message>
  <message>
   <source>Print the sheet to PDF…</source>
   <translation>Imprimer la fiche en PDF…</translation>
  </message>
  <message>
   <source>Print to PDF</source>
   <translation>Imprimer en PDF</translation>
  </message>
  <message>
   <source>Prone</source>
   <translation>À terre</translation>
  </message>
  <message>
   <source>Property, from 800 crowns at 1 to 12,800 at 5.</source>
   <translation>Des biens, de 800 couronnes à 1 jusqu’à 12 800 à 5.</translation>
  </message>
  <message>
   <source>Props</source>
   <translation>Décors</translation>
  </message>
  <message>
   <source>Protection</source>
   <translation>Protection</translation>
  </message>
  <message>
   <source>Protection: {base} + {bonus} = {total}</source>
   <translation>Protection : {base} + {bonus} = {total}</translation>
  </message>
  <message>
   <source>Pugilist</source>
   <translation>Pugiliste</translation>
  </message>
  <message>
   <source>Purse</source>
   <translation>Bourse</translation>
  </message>
  <message>
   <source>Push</source>
   <translation>Pousser</translation>
  </message>
  <message>
   <source>Put away</source>
   <translation>Rengainer</translation>
  </message>
  <message>
   <source>Put away, and take: {item}</source>
   <translation>Rengainer et prendre : {item}</translation>
  </message>
  <message>
   <source>Put it back and everything will be saved in it, or save elsewhere.</source>
   <translation>Remettez-le en place et tout y sera enregistré, ou enregistrez ailleurs.</translation>
  </message>
  <message>
   <source>Put the dice away</source>
   <translation>Ranger les dés</translation>
  </message>
  <message>
   <source>Put {who} here</source>
   <translation>Placer {who} ici</translation>
  </message>
  <message>
   <source>Quick loader</source>
   <translation>Franc-tireur</translation>
  </message>
  <message>
   <source>Quick steps</source>
   <translation>Pas vifs</translation>
  </message>
  <message>
   <source>Quick to fight</source>
   <translation>Prompt au combat</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Quitter</translation>
  </message>
  <message>
   <source>Radius of panache</source>
   <translation>Rayon du panache</translation>
  </message>
  <message>
   <source>Raise: {figure}</source>
   <translation>Augmenter : {figure}</translation>
  </message>
  <message>
   <source>Rallies allies, whose 10s then explode.</source>
   <translation>Galvanise les alliés, dont les 10 explosent alors.</translation>
  </message>
  <message>
   <source>Rambler</source>
   <translation>Randonneur</translation>
  </message>
  <message>
   <source>Range band</source>
   <translation>Tranche de portée</translation>
  </message>
  <message>
   <source>Range of Social and Mental actions</source>
   <translation>Portée des actions sociales et mentales</translation>
  </message>
  <message>
   <source>Rank {rank} · Guard {guard}</source>
   <translation>Rang {rank} · Garde {guard}</translation>
  </message>
  <message>
   <source>Rank {rank} · die for ties: {die}</source>
   <translation>Rang {rank} · dé de départage : {die}</translation>
  </message>
  <message>
   <source>Rat</source>
   <translation>Rat</translation>
  </message>
  <message>
   <source>Reach</source>
   <translation>Allonge</translation>
  </message>
  <message>
   <source>Reach after movement only</source>
   <translation>Allonge mesurée après les déplacements</translation>
  </message>
  <message>
   <source>Reach, in metres</source>
   <translation>Allonge, en mètres</translation>
  </message>
  <message>
   <source>Reading {file}…</source>
   <translation>Lecture de {file}…</translation>
  </message>
  <message>
   <source>Reads an enemy’s technique, and finds openings.</source>
   <translation>Perce la technique adverse, et trouve des ouvertures.</translation>
  </message>
  <message>
   <source>Reads the fight. With Body, it gives the action points, and so who acts first.</source>
   <translation>Pour lire le combat. Avec le Corps, donne les points d’action, donc l’ordre.</translation>
  </message>
  <message>
   <source>Reads the ground. At 5, a gift lets you ignore difficult ground.</source>
   <translation>Pour lire le sol. À 5, un don affranchit du terrain difficile.</translation>
  </message>
  <message>
   <source>Ready-made place</source>
   <translation>Lieu tout prêt</translation>
  </message>
  <message>
   <source>Real cards</source>
   <translation>Vraies cartes</translation>
  </message>
  <message>
   <source>Recent campaigns</source>
   <translation>Campagnes récentes</translation>
  </message>
  <message>
   <source>Rectangle</source>
   <translation>Rectangle</translation>
  </message>
  <message>
   <source>Red</source>
   <translation>Rouge</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>Rétablir</translation>
  </message>
  <message>
   <source>Redo: {step}</source>
   <translation>Rétablir : {step}</translation>
  </message>
  <message>
   <source>Reduce motion</source>
   <translation>Réduire les animations</translation>
  </message>
  <message>
   <source>Reload</source>
   <translation>Recharger</translation>
  </message>
  <message>
   <source>Reloading takes one turn less.</source>
   <translation>Recharger prend un tour de moins.</translation>
  </message>
  <message>
   <source>Remove from the sheet</source>
   <translation>Retirer de la fiche</translation>
  </message>
  <message>
   <source>Remove it</source>
   <translation>Enlever</translation>
  </message>
  <message>
   <source>Remove it from this list</source>
   <translation>Retirer de cette liste</translation>
  </message>
  <message>
   <source>Remove the picture</source>
   <translation>Retirer l’image</translation>
  </message>
  <message>
   <source>Remove the portrait</source>
   <translation>Retirer le portrait</translation>
  </message>
  <message>
   <source>Remove: {item}</source>
   <translation>Retirer : {item}</translation>
  </message>
  <message>
   <source>Rename the campaign…</source>
   <translation>Renommer la campagne…</translation>
  </message>
  <message>
   <source>Rename…</source>
   <translation>Renommer…</translation>
  </message>
  <message>
   <source>Repair</source>
   <translation>Réparer</translation>
  </message>
  <message>
   <source>Repair all gear</source>
   <translation>Réparer tout le matériel</translation>
  </message>
  <message>
   <source>Replace the picture…</source>
   <translation>Remplacer l’image…</translation>
  </message>
  <message>
   <source>Replay</source>
   <translation>Revoir</translation>
  </message>
  <message>
   <source>Replay the last fight</source>
   <translation>Revoir le dernier combat</translation>
  </message>
  <message>
   <source>Research</source>
   <translation>Recherche</translation>
  </message>
  <message>
   <source>Reserve</source>
   <translation>Réserve</translation>
  </message>
  <message>
   <source>Reserve {count}</source>
   <translation>Réserve {count}</translation>
  </message>
  <message>
   <source>Reset, recalling the cards dealt</source>
   <translation>Remettre à neuf, en rappelant les cartes distribuées</translation>
  </message>
  <message>
   <source>Resistance</source>
   <translation>Résistance</translation>
  </message>
  <message>
   <source>Resistance {resistance} · Padding {padding} · Inertia {inertia}</source>
   <translation>Résistance {resistance} · Amortissement {padding} · Inertie {inertia}</translation>
  </message>
  <message>
   <source>Resolve</source>
   <translation>Résoudre</translation>
  </message>
  <message>
   <source>Rest</source>
   <translation>Repos</translation>
  </message>
  <message>
   <source>Rest and repair</source>
   <translation>Repos et réparations</translation>
  </message>
  <message>
   <source>Rest and repairs: {who}.</source>
   <translation>Repos et réparations : {who}.</translation>
  </message>
  <message>
   <source>Rest, repair and heal every wound</source>
   <translation>Repos, réparations et guérison complète</translation>
  </message>
  <message>
   <source>Rest, repairs and healing: {who}.</source>
   <translation>Repos, réparations et guérison : {who}.</translation>
  </message>
  <message>
   <source>Restore</source>
   <translation>Restaurer</translation>
  </message>
  <message>
   <source>Restore the backup of {date}</source>
   <translation>Restaurer la copie du {date}</translation>
  </message>
  <message>
   <source>Restoring loses nothing: the present file is kept beside the campaign, under another name.</source>
   <translation>Restaurer ne fait rien perdre : le fichier actuel est conservé à côté de la campagne, sous un autre nom.</translation>
  </message>
  <message>
   <source>Resume guided creation</source>
   <translation>Reprendre la création guidée</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>Bilan</translation>
  </message>
  <message>
   <source>Riding</source>
   <translation>Équitation</translation>
  </message>
  <message>
   <source>Rock</source>
   <translation>Pierre</translation>
  </message>
  <message>
   <source>Roll</source>
   <translation>Lancer</translation>
  </message>
  <message>
   <source>Roll again</source>
   <translation>Relancer</translation>
  </message>
  <message>
   <source>Roll for everyone</source>
   <translation>Tout lancer</translation>
  </message>
  <message>
   <source>Roll for the initiative</source>
   <translation>Lancer pour l’initiative</translation>
  </message>
  <message>
   <source>Roll for {count}</source>
   <translation>Lancer pour {count}</translation>
  </message>
  <message>
   <source>Roll for {who} first: movement and counters are paid with successes.</source>
   <translation>Lancez d’abord les dés pour {who} : déplacements et contres se paient en succès.</translation>
  </message>
  <message>
   <source>Roll the purse</source>
   <translation>Tirer la bourse</translation>
  </message>
  <message>
   <source>Roll your own way, type the margin on the right, and press Enter.</source>
   <translation>Faites le jet à votre façon, saisissez la marge à droite et appuyez sur Entrée.</translation>
  </message>
  <message>
   <source>Roll {dice:# die|# dice}</source>
   <translation>Lancez {dice:# dé|# dés}</translation>
  </message>
  <message>
   <source>Roll {dice}</source>
   <translation>Lancer {dice}</translation>
  </message>
  <message>
   <source>Rolls with advantage, but allocates before the others roll.</source>
   <translation>Lance avec avantage, mais répartit ses succès avant que les autres ne lancent.</translation>
  </message>
  <message>
   <source>Room</source>
   <translation>Pièce</translation>
  </message>
  <message>
   <source>Round table</source>
   <translation>Table ronde</translation>
  </message>
  <message>
   <source>Round {turn}</source>
   <translation>Round {turn}</translation>
  </message>
  <message>
   <source>Rubble</source>
   <translation>Gravats</translation>
  </message>
  <message>
   <source>Rug</source>
   <translation>Tapis</translation>
  </message>
  <message>
   <source>Ruler</source>
   <translation>Mesure</translation>
  </message>
  <message>
   <source>Rules</source>
   <translation>Règles</translation>
  </message>
  <message>
   <source>Running, charging, throwing and taking a blow.</source>
   <translation>Pour courir, charger, lancer et encaisser.</translation>
  </message>
  <message>
   <source>Rush</source>
   <translation>Précipiter</translation>
  </message>
  <message>
   <source>Rush: {who}</source>
   <translation>Précipiter : {who}</translation>
  </message>
  <message>
   <source>Rushed</source>
   <translation>Précipitée</translation>
  </message>
  <message>
   <source>Rushing to rank {rank}</source>
   <translation>Se précipite au rang {rank}</translation>
  </message>
  <message>
   <source>Sacks</source>
   <translation>Sacs</translation>
  </message>
  <message>
   <source>Safe magic costs 1 Endurance less.</source>
   <translation>La magie sans risque coûte 1 d’Endurance de moins.</translation>
  </message>
  <message>
   <source>Same announcement for the whole side</source>
   <translation>Même annonce pour tout le camp</translation>
  </message>
  <message>
   <source>Save a copy…</source>
   <translation>Enregistrer une copie…</translation>
  </message>
  <message>
   <source>Save as PDF</source>
   <translation>Enregistrer en PDF</translation>
  </message>
  <message>
   <source>Save as a character file…</source>
   <translation>Enregistrer dans un fichier de personnage…</translation>
  </message>
  <message>
   <source>Save elsewhere…</source>
   <translation>Enregistrer ailleurs…</translation>
  </message>
  <message>
   <source>Saved as {file}</source>
   <translation>Enregistré sous {file}</translation>
  </message>
  <message>
   <source>Saving in the campaign…</source>
   <translation>Enregistrement dans la campagne…</translation>
  </message>
  <message>
   <source>Scholar</source>
   <translation>Érudit</translation>
  </message>
  <message>
   <source>Science</source>
   <translation>Sciences</translation>
  </message>
  <message>
   <source>Score: (the dice + {bonus} − 7) ÷ 2, rounded down</source>
   <translation>Score : (les dés + {bonus} − 7) ÷ 2, arrondi à l’inférieur</translation>
  </message>
  <message>
   <source>Scout</source>
   <translation>Éclaireuse</translation>
  </message>
  <message>
   <source>Scrolling on the board</source>
   <translation>Défilement sur le plateau</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>Fouiller</translation>
  </message>
  <message>
   <source>Search it, export it, replay any fight.</source>
   <translation>Pour y chercher, l’exporter ou revoir un combat.</translation>
  </message>
  <message>
   <source>Search the bestiary</source>
   <translation>Chercher dans le bestiaire</translation>
  </message>
  <message>
   <source>Search the fallen</source>
   <translation>Fouiller les vaincus</translation>
  </message>
  <message>
   <source>Search the gear</source>
   <translation>Chercher du matériel</translation>
  </message>
  <message>
   <source>Search the ground…</source>
   <translation>Fouiller le sol…</translation>
  </message>
  <message>
   <source>Search the journal</source>
   <translation>Chercher dans le journal</translation>
  </message>
  <message>
   <source>Search the manual</source>
   <translation>Chercher dans le manuel</translation>
  </message>
  <message>
   <source>Search them…</source>
   <translation>Fouiller…</translation>
  </message>
  <message>
   <source>Search, or type “brigand × 5” and press Enter</source>
   <translation>Cherchez, ou tapez « brigand × 5 » puis Entrée</translation>
  </message>
  <message>
   <source>Search: {name}</source>
   <translation>Fouiller : {name}</translation>
  </message>
  <message>
   <source>Search…</source>
   <translation>Chercher…</translation>
  </message>
  <message>
   <source>Second armour</source>
   <translation>Seconde armure</translation>
  </message>
  <message>
   <source>Secret door</source>
   <translation>Porte secrète</translation>
  </message>
  <message>
   <source>Secret from the players</source>
   <translation>À l’insu des joueurs</translation>
  </message>
  <message>
   <source>Secret: plain wall to the players</source>
   <translation>Secrète : un simple mur pour les joueurs</translation>
  </message>
  <message>
   <source>Secret: the players’ screen does not show it.</source>
   <translation>Secret : l’écran des joueurs ne le montre pas.</translation>
  </message>
  <message>
   <source>See the backups</source>
   <translation>Voir les copies de secours</translation>
  </message>
  <message>
   <source>See the whole board</source>
   <translation>Voir tout le plateau</translation>
  </message>
  <message>
   <source>Seek an opening</source>
   <translation>Chercher une ouverture</translation>
  </message>
  <message>
   <source>Seldom rolled in a fight, though the threat of the gallows can disturb.</source>
   <translation>Sert peu en combat, même si la menace du gibet peut perturber.</translation>
  </message>
  <message>
   <source>Seldom rolled in a fight, unless an insult is to be well placed.</source>
   <translation>Sert peu en combat, sinon à placer une insulte au bon endroit.</translation>
  </message>
  <message>
   <source>Seldom rolled in a fight, unless the enemy shouts orders in another tongue.</source>
   <translation>Sert peu en combat, sauf si l’ennemi crie ses ordres dans une autre langue.</translation>
  </message>
  <message>
   <source>Seldom rolled in a fight. With Intelligence, it may recognise a school of fencing.</source>
   <translation>Sert peu en combat. Avec l’Intelligence, peut reconnaître une école d’escrime.</translation>
  </message>
  <message>
   <source>Seldom rolled in a fight. With Intelligence, it may size up a being from elsewhere.</source>
   <translation>Sert peu en combat. Avec l’Intelligence, peut jauger un être venu d’ailleurs.</translation>
  </message>
  <message>
   <source>Seldom rolled in a fight: the app does not play magic.</source>
   <translation>Sert peu en combat : l’application ne gère pas la magie.</translation>
  </message>
  <message>
   <source>Select</source>
   <translation>Sélection</translation>
  </message>
  <message>
   <source>Select all {count}: {who}</source>
   <translation>Sélectionner les {count} : {who}</translation>
  </message>
  <message>
   <source>Select the party</source>
   <translation>Tous les héros</translation>
  </message>
  <message>
   <source>Select this one only</source>
   <translation>Ne garder que ce personnage dans la sélection</translation>
  </message>
  <message>
   <source>Select: {who}</source>
   <translation>Sélectionner : {who}</translation>
  </message>
  <message>
   <source>Senses what an enemy is about to do, to appraise or find an opening.</source>
   <translation>Pour sentir ce que prépare l’ennemi, le jauger ou trouver une ouverture.</translation>
  </message>
  <message>
   <source>Set aside by {who}, to be played in place of a Defence draw.</source>
   <translation>Mises de côté par {who}, à jouer à la place d’une carte Défense.</translation>
  </message>
  <message>
   <source>Set in Inter and Vollkorn, both under the SIL Open Font License.</source>
   <translation>Polices Inter et Vollkorn, toutes deux sous licence SIL Open Font License.</translation>
  </message>
  <message>
   <source>Sets up an ambush. At 5, a gift helps shots from cover.</source>
   <translation>Pour tendre une embuscade. À 5, un don facilite le tir à couvert.</translation>
  </message>
  <message>
   <source>Sev. {severity} · Shock {shock} · Pen. {penetration} · Impact {impact} · Inertia {inertia}</source>
   <translation>Grav. {severity} · Choc {shock} · Pén. {penetration} · Impact {impact} · Inertie {inertia}</translation>
  </message>
  <message>
   <source>Severity</source>
   <translation>Gravité</translation>
  </message>
  <message>
   <source>Severity wounds; Penetration cancels Resistance.</source>
   <translation>La Gravité blesse ; la Pénétration annule la Résistance.</translation>
  </message>
  <message>
   <source>Shades the squares that opponents could strike next turn, on both screens.</source>
   <translation>Ombre, sur les deux écrans, les cases que les adversaires peuvent frapper au prochain tour.</translation>
  </message>
  <message>
   <source>Share the points between the two.</source>
   <translation>Répartissez les points entre les deux.</translation>
  </message>
  <message>
   <source>Sheathe</source>
   <translation>Rengainer</translation>
  </message>
  <message>
   <source>Sheathe, and take: {item}</source>
   <translation>Rengainer et prendre : {item}</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>Fiche</translation>
  </message>
  <message>
   <source>Sheets, a board and cards for the fights at your table.</source>
   <translation>Des fiches, un plateau et des cartes pour les combats de votre table.</translation>
  </message>
  <message>
   <source>Shelves</source>
   <translation>Étagères</translation>
  </message>
  <message>
   <source>Shield</source>
   <translation>Bouclier</translation>
  </message>
  <message>
   <source>Shields</source>
   <translation>Boucliers</translation>
  </message>
  <message>
   <source>Shock</source>
   <translation>Choc</translation>
  </message>
  <message>
   <source>Shock tires; Impact cancels Padding.</source>
   <translation>Le Choc fatigue ; l’Impact annule l’Amortissement.</translation>
  </message>
  <message>
   <source>Shoot</source>
   <translation>Tirer</translation>
  </message>
  <message>
   <source>Shooter running</source>
   <translation>Tireur en course</translation>
  </message>
  <message>
   <source>Shooting</source>
   <translation>Armes de tir</translation>
  </message>
  <message>
   <source>Shooting from behind a post</source>
   <translation>Tir de derrière un poteau</translation>
  </message>
  <message>
   <source>Shooting from behind a wall</source>
   <translation>Tir de derrière un mur</translation>
  </message>
  <message>
   <source>Shooting prone</source>
   <translation>Tir couché</translation>
  </message>
  <message>
   <source>Shooting prone or from behind something adds 1 to 4 to the difficulty.</source>
   <translation>Tirer à plat ventre ou de derrière un abri ajoute de 1 à 4 à la difficulté.</translation>
  </message>
  <message>
   <source>Shooting with only the head out</source>
   <translation>Tir en ne sortant que la tête</translation>
  </message>
  <message>
   <source>Short rest: the worst Fatigue</source>
   <translation>Court repos : la pire Fatigue</translation>
  </message>
  <message>
   <source>Show a picture, or a text of up to {limit} characters.</source>
   <translation>Montrez une image, ou un texte de {limit} caractères au plus.</translation>
  </message>
  <message>
   <source>Show all that is explored</source>
   <translation>Montrer tout ce qui est exploré</translation>
  </message>
  <message>
   <source>Show it to the players</source>
   <translation>Le montrer aux joueurs</translation>
  </message>
  <message>
   <source>Show the board</source>
   <translation>Afficher le plateau</translation>
  </message>
  <message>
   <source>Show the label to the players</source>
   <translation>Montrer ce texte aux joueurs</translation>
  </message>
  <message>
   <source>Show the odds</source>
   <translation>Afficher les chances</translation>
  </message>
  <message>
   <source>Show the sheet</source>
   <translation>Voir la fiche</translation>
  </message>
  <message>
   <source>Show them</source>
   <translation>Leur montrer</translation>
  </message>
  <message>
   <source>Shown to the players: {text}</source>
   <translation>Montré aux joueurs : {text}</translation>
  </message>
  <message>
   <source>Shows the players a recap of the last evening.</source>
   <translation>Montre aux joueurs un résumé de la dernière soirée.</translation>
  </message>
  <message>
   <source>Shuffle the discards back in</source>
   <translation>Remélanger la défausse dans le paquet</translation>
  </message>
  <message>
   <source>Side</source>
   <translation>Camp</translation>
  </message>
  <message>
   <source>Side of the newcomers</source>
   <translation>Camp des nouveaux venus</translation>
  </message>
  <message>
   <source>Side: {side}</source>
   <translation>Camp : {side}</translation>
  </message>
  <message>
   <source>Sight</source>
   <translation>Viseur</translation>
  </message>
  <message>
   <source>Simulate</source>
   <translation>Simuler</translation>
  </message>
  <message>
   <source>Simulate again</source>
   <translation>Simuler à nouveau</translation>
  </message>
  <message>
   <source>Situation</source>
   <translation>Situation</translation>
  </message>
  <message>
   <source>Size of the board</source>
   <translation>Taille du plateau</translation>
  </message>
  <message>
   <source>Size of the token</source>
   <translation>Taille du pion</translation>
  </message>
  <message>
   <source>Skeleton</source>
   <translation>Squelette</translation>
  </message>
  <message>
   <source>Skill</source>
   <translation>Compétence</translation>
  </message>
  <message>
   <source>Skill points</source>
   <translation>Points de compétence</translation>
  </message>
  <message>
   <source>Skills</source>
   <translation>Compétences</translation>
  </message>
  <message>
   <source>Skills take {count:# point|# points} more than the {most} allowed.</source>
   <translation>Les compétences dépassent de {count:# point|# points} les {most} permis.</translation>
  </message>
  <message>
   <source>Skirmisher</source>
   <translation>Tirailleur</translation>
  </message>
  <message>
   <source>Sloppy</source>
   <translation>Bâclée</translation>
  </message>
  <message>
   <source>Sloppy attack</source>
   <translation>Attaque bâclée</translation>
  </message>
  <message>
   <source>Smoke</source>
   <translation>Fumée</translation>
  </message>
  <message>
   <source>Sniper</source>
   <translation>Tireur embusqué</translation>
  </message>
  <message>
   <source>Soaked, enraged, asleep…</source>
   <translation>Rage, sommeil, vêtements trempés…</translation>
  </message>
  <message>
   <source>Social</source>
   <translation>Social</translation>
  </message>
  <message>
   <source>Social weakness</source>
   <translation>Faiblesse sociale</translation>
  </message>
  <message>
   <source>Soldier</source>
   <translation>Soldat</translation>
  </message>
  <message>
   <source>Some Fatigue: {chance}</source>
   <translation>De la Fatigue : {chance}</translation>
  </message>
  <message>
   <source>Some cards are still to be named. If you force, the app draws them.</source>
   <translation>Il reste des cartes à nommer. Si vous forcez, l’application les tire.</translation>
  </message>
  <message>
   <source>Someone new…</source>
   <translation>Nouveau personnage…</translation>
  </message>
  <message>
   <source>Someone older, who gives advice and expects things in return.</source>
   <translation>Un aîné qui conseille, et attend quelque chose en retour.</translation>
  </message>
  <message>
   <source>Something went wrong in the app. Your campaign is intact.</source>
   <translation>L’application a rencontré une erreur. Votre campagne est intacte.</translation>
  </message>
  <message>
   <source>Specialist</source>
   <translation>Spécialiste</translation>
  </message>
  <message>
   <source>Specialist is taken at most {most} times for Attributes, and as many for Abilities.</source>
   <translation>Spécialiste se prend au plus {most} fois pour les Attributs, et autant pour les Capacités.</translation>
  </message>
  <message>
   <source>Specialities</source>
   <translation>Spécialités</translation>
  </message>
  <message>
   <source>Specialities and gifts</source>
   <translation>Spécialités et dons</translation>
  </message>
  <message>
   <source>Speciality in {trait}</source>
   <translation>Spécialité en {trait}</translation>
  </message>
  <message>
   <source>Speciality in {trait} (leave empty for none)</source>
   <translation>Spécialité en {trait} (laissez vide pour la retirer)</translation>
  </message>
  <message>
   <source>Speciality: {name}</source>
   <translation>Spécialité : {name}</translation>
  </message>
  <message>
   <source>Spend 1 Willpower for one more success</source>
   <translation>Dépenser 1 Volonté pour un succès de plus</translation>
  </message>
  <message>
   <source>Spend each fighter’s successes: click the dots, or drag a token to move it. Then press Enter to resolve.</source>
   <translation>Répartissez les succès de chacun : cliquez sur les points, ou glissez un pion pour le déplacer. Puis Entrée pour résoudre.</translation>
  </message>
  <message>
   <source>Spending that point would put {who} out of the fight: too many Disturbances.</source>
   <translation>Dépenser ce point mettrait {who} hors combat : trop de Perturbations.</translation>
  </message>
  <message>
   <source>Spent</source>
   <translation>Dépensée</translation>
  </message>
  <message>
   <source>Spider</source>
   <translation>Araignée</translation>
  </message>
  <message>
   <source>Spots an enemy’s gear and the gaps in it.</source>
   <translation>Pour repérer l’équipement adverse et ses failles.</translation>
  </message>
  <message>
   <source>Spreadsheets</source>
   <translation>Tableaux</translation>
  </message>
  <message>
   <source>Squares across</source>
   <translation>Cases en largeur</translation>
  </message>
  <message>
   <source>Squares down</source>
   <translation>Cases en hauteur</translation>
  </message>
  <message>
   <source>Squares in a drag</source>
   <translation>Cases par glisser</translation>
  </message>
  <message>
   <source>Squares of 25 mm</source>
   <translation>Cases de 25 mm</translation>
  </message>
  <message>
   <source>Stairs</source>
   <translation>Escalier</translation>
  </message>
  <message>
   <source>Stamina</source>
   <translation>Vigueur</translation>
  </message>
  <message>
   <source>Stamina {stamina} + 4 = {vitality} hit points</source>
   <translation>Vigueur {stamina} + 4 = {vitality} PV</translation>
  </message>
  <message>
   <source>Stamina {stamina} × 3 = {most}. Each turn of fighting costs 1.</source>
   <translation>Vigueur {stamina} × 3 = {most}. Chaque tour de combat coûte 1.</translation>
  </message>
  <message>
   <source>Stamina × 3</source>
   <translation>Vigueur × 3</translation>
  </message>
  <message>
   <source>Stand up</source>
   <translation>Se relever</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Départ</translation>
  </message>
  <message>
   <source>Start from</source>
   <translation>Point de départ</translation>
  </message>
  <message>
   <source>Start the fight</source>
   <translation>Lancer le combat</translation>
  </message>
  <message>
   <source>Starting weapons</source>
   <translation>Armes de départ</translation>
  </message>
  <message>
   <source>States</source>
   <translation>États</translation>
  </message>
  <message>
   <source>Statue</source>
   <translation>Statue</translation>
  </message>
  <message>
   <source>Stealth</source>
   <translation>Furtivité</translation>
  </message>
  <message>
   <source>Still to act or pass: {who}.</source>
   <translation>N’ont encore ni agi ni passé : {who}.</translation>
  </message>
  <message>
   <source>Still to do</source>
   <translation>Reste à faire</translation>
  </message>
  <message>
   <source>Still to roll: {who}.</source>
   <translation>Il manque des jets : {who}.</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Arrêter</translation>
  </message>
  <message>
   <source>Stops one Wound, and is discarded until its piece is repaired.</source>
   <translation>Arrête une Blessure, puis reste défaussée jusqu’à réparation de la pièce.</translation>
  </message>
  <message>
   <source>Stops one Wound, then goes back in the deck.</source>
   <translation>Arrête une Blessure, puis retourne dans le paquet.</translation>
  </message>
  <message>
   <source>Story</source>
   <translation>Histoire</translation>
  </message>
  <message>
   <source>Strength</source>
   <translation>Force</translation>
  </message>
  <message>
   <source>Strike</source>
   <translation>Frapper</translation>
  </message>
  <message>
   <source>Strike with whatever is at hand, at +2 difficulty.</source>
   <translation>Frapper avec ce qui tombe sous la main, à +2 en difficulté.</translation>
  </message>
  <message>
   <source>Strikes from afar</source>
   <translation>Arme de tir ou de jet</translation>
  </message>
  <message>
   <source>Strikes up to {count:# square|# squares} away.</source>
   <translation>Frappe jusqu’à {count:# case|# cases} de distance.</translation>
  </message>
  <message>
   <source>Strikes, pushes, grapples and charges, but never parries.</source>
   <translation>Pour frapper, repousser, étreindre et charger, mais jamais parer.</translation>
  </message>
  <message>
   <source>Strong as an ox</source>
   <translation>Fort comme un bœuf</translation>
  </message>
  <message>
   <source>Subterfuge</source>
   <translation>Subterfuge</translation>
  </message>
  <message>
   <source>Success {chance}</source>
   <translation>Réussite {chance}</translation>
  </message>
  <message>
   <source>Success, margin {margin}</source>
   <translation>Réussite, marge {margin}</translation>
  </message>
  <message>
   <source>Success: {chance}</source>
   <translation>Réussite : {chance}</translation>
  </message>
  <message>
   <source>Successes counter Manipulation.</source>
   <translation>Les succès contrent la Manipulation.</translation>
  </message>
  <message>
   <source>Successes counter attacks, and the turn’s first Wound is ignored.</source>
   <translation>Les succès contrent les attaques, et la première Blessure du tour est ignorée.</translation>
  </message>
  <message>
   <source>Successes counter attacks, on oneself or on an ally nearby, and buy movement.</source>
   <translation>Les succès contrent les attaques, sur soi ou sur un allié proche, et paient les déplacements.</translation>
  </message>
  <message>
   <source>Surprise</source>
   <translation>Surprise</translation>
  </message>
  <message>
   <source>Surprise, for the whole side</source>
   <translation>Surprise, pour tout le camp</translation>
  </message>
  <message>
   <source>Surrender</source>
   <translation>Se rendre</translation>
  </message>
  <message>
   <source>Sways a fight by sheer presence, as Charisma does.</source>
   <translation>En impose par la seule prestance, comme le Charisme.</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>Table</translation>
  </message>
  <message>
   <source>Take</source>
   <translation>Prendre</translation>
  </message>
  <message>
   <source>Take away {who}</source>
   <translation>En moins : {who}</translation>
  </message>
  <message>
   <source>Take back: {who}</source>
   <translation>Reprendre : {who}</translation>
  </message>
  <message>
   <source>Take everything</source>
   <translation>Tout prendre</translation>
  </message>
  <message>
   <source>Take in hand</source>
   <translation>Prendre en main</translation>
  </message>
  <message>
   <source>Take it away</source>
   <translation>Ne plus le montrer</translation>
  </message>
  <message>
   <source>Take it back from the backup</source>
   <translation>La reprendre dans la copie</translation>
  </message>
  <message>
   <source>Take it back from the players</source>
   <translation>Retirer cette ligne aux joueurs</translation>
  </message>
  <message>
   <source>Take it face up</source>
   <translation>La subir face visible</translation>
  </message>
  <message>
   <source>Take off the board</source>
   <translation>Retirer du plateau</translation>
  </message>
  <message>
   <source>Take the blow</source>
   <translation>Encaisser</translation>
  </message>
  <message>
   <source>Take the initiative</source>
   <translation>Prendre l’initiative</translation>
  </message>
  <message>
   <source>Take: {item}</source>
   <translation>Prendre : {item}</translation>
  </message>
  <message>
   <source>Taken back from the players: {text}</source>
   <translation>Retiré aux joueurs : {text}</translation>
  </message>
  <message>
   <source>Taken by: {who}</source>
   <translation>Pris par : {who}</translation>
  </message>
  <message>
   <source>Taken {count:once|# times}</source>
   <translation>Pris {count:une fois|# fois}</translation>
  </message>
  <message>
   <source>Takes 1 off the penalty for one’s own shelter.</source>
   <translation>Réduit de 1 le malus dû à son propre abri.</translation>
  </message>
  <message>
   <source>Takes a turn to reload</source>
   <translation>Se recharge en un tour</translation>
  </message>
  <message>
   <source>Takes no Disturbance, and ignores Social actions.</source>
   <translation>Ne prend aucune Perturbation et ignore les actions sociales.</translation>
  </message>
  <message>
   <source>Takes whichever action is worth most.</source>
   <translation>Choisit l’action qui rapporte le plus.</translation>
  </message>
  <message>
   <source>Talents</source>
   <translation>Talents</translation>
  </message>
  <message>
   <source>Tames Social attacks, which nothing counters and no armour stops.</source>
   <translation>Tempère les attaques sociales, que rien ne contre et qu’aucune armure n’arrête.</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>Cible</translation>
  </message>
  <message>
   <source>Target behind a post</source>
   <translation>Cible derrière un poteau</translation>
  </message>
  <message>
   <source>Target behind a wall</source>
   <translation>Cible derrière un mur</translation>
  </message>
  <message>
   <source>Target dodging</source>
   <translation>La cible esquive</translation>
  </message>
  <message>
   <source>Target hampered</source>
   <translation>Cible gênée</translation>
  </message>
  <message>
   <source>Target immobilised</source>
   <translation>Cible immobilisée</translation>
  </message>
  <message>
   <source>Target moving</source>
   <translation>Cible en mouvement</translation>
  </message>
  <message>
   <source>Target prone</source>
   <translation>Cible à terre</translation>
  </message>
  <message>
   <source>Target: {who}</source>
   <translation>Cible : {who}</translation>
  </message>
  <message>
   <source>Targeted by: {who}</source>
   <translation>Attaques annoncées : {who}</translation>
  </message>
  <message>
   <source>Taunts and speeches, for panache and Disturbances.</source>
   <translation>Railleries et harangues, pour le panache et les Perturbations.</translation>
  </message>
  <message>
   <source>Technique appraised</source>
   <translation>Technique évaluée</translation>
  </message>
  <message>
   <source>Temperament</source>
   <translation>Tempérament</translation>
  </message>
  <message>
   <source>Temperament: {name}</source>
   <translation>Tempérament : {name}</translation>
  </message>
  <message>
   <source>Ten d10 add up to at least 10.</source>
   <translation>Dix d10 font au moins 10.</translation>
  </message>
  <message>
   <source>Ten d10 added up, times Charisma + Manipulation + Wits.</source>
   <translation>La somme de dix d10, multipliée par Charisme + Manipulation + Astuce.</translation>
  </message>
  <message>
   <source>That cannot be done at this point of the fight.</source>
   <translation>Impossible à ce moment du combat.</translation>
  </message>
  <message>
   <source>That card is not in the {pile} deck.</source>
   <translation>Cette carte n’est pas dans le paquet de {pile}.</translation>
  </message>
  <message>
   <source>That chance cannot be reached by changing this group. This is the nearest.</source>
   <translation>Impossible d’atteindre ces chances en modifiant ce groupe. Voici ce qui s’en approche le plus.</translation>
  </message>
  <message>
   <source>That costs {price:# point|# points} of experience, and {who} has {points}.</source>
   <translation>Cela coûte {price:# point|# points} d’expérience, et {who} en a {points}.</translation>
  </message>
  <message>
   <source>That door is locked.</source>
   <translation>Cette porte est fermée à clé.</translation>
  </message>
  <message>
   <source>That door is secret: opening it shows it to the players.</source>
   <translation>Cette porte est secrète : l’ouvrir la révèle aux joueurs.</translation>
  </message>
  <message>
   <source>That is no longer in the campaign.</source>
   <translation>Cet élément n’est plus dans la campagne.</translation>
  </message>
  <message>
   <source>That square is blocked.</source>
   <translation>Cette case est bloquée.</translation>
  </message>
  <message>
   <source>That square is off the board.</source>
   <translation>Cette case est hors du plateau.</translation>
  </message>
  <message>
   <source>That takes {needed:# success|# successes}, and {who} has {budget}.</source>
   <translation>Il faudrait {needed} succès, et {who} en a {budget}.</translation>
  </message>
  <message>
   <source>That takes {needed} AP, and {who} has {points}.</source>
   <translation>Il faudrait {needed} PA, et {who} en a {points}.</translation>
  </message>
  <message>
   <source>That weapon does not serve for “{action}”.</source>
   <translation>Cette arme ne convient pas pour « {action} ».</translation>
  </message>
  <message>
   <source>The Cadre</source>
   <translation>Le Cadre</translation>
  </message>
  <message>
   <source>The GM accepts this for {who}: “{reason}”</source>
   <translation>Le MJ accepte pour {who} : « {reason} »</translation>
  </message>
  <message>
   <source>The GM overrules this: “{reason}”</source>
   <translation>Le MJ passe outre : « {reason} »</translation>
  </message>
  <message>
   <source>The GM peeks at {card} that {who} holds.</source>
   <translation>Le MJ regarde {card} que détient {who}.</translation>
  </message>
  <message>
   <source>The app chose this. You may change it.</source>
   <translation>Choix de l’application. Vous pouvez le changer.</translation>
  </message>
  <message>
   <source>The app rolls and writes it down. The effect is up to you.</source>
   <translation>L’application lance les dés et note le résultat. L’effet est à votre appréciation.</translation>
  </message>
  <message>
   <source>The app stops at each draw and asks which card came out of your own decks.</source>
   <translation>À chaque tirage, l’application s’arrête et demande quelle carte est sortie de vos paquets.</translation>
  </message>
  <message>
   <source>The app takes their mechanics and figures. Its words and pictures are its own.</source>
   <translation>L’application en reprend les mécanismes et les valeurs. Ses textes et ses images lui sont propres.</translation>
  </message>
  <message>
   <source>The app’s advice: {reason}.</source>
   <translation>Conseil de l’application : {reason}.</translation>
  </message>
  <message>
   <source>The backup is restored.</source>
   <translation>La copie de secours est restaurée.</translation>
  </message>
  <message>
   <source>The backup stays as it is. You are playing in a copy: {file}</source>
   <translation>La copie de secours reste intacte. Vous jouez dans un double : {file}</translation>
  </message>
  <message>
   <source>The better armour: {item}</source>
   <translation>La meilleure : {item}</translation>
  </message>
  <message>
   <source>The campaign has a different “{item}”, so this one is called “{name}”.</source>
   <translation>Le nom « {item} » désigne déjà un autre objet : celui-ci devient « {name} ».</translation>
  </message>
  <message>
   <source>The campaign has no characters, so {file} is a blank sheet.</source>
   <translation>La campagne n’a aucun personnage : {file} est une fiche vierge.</translation>
  </message>
  <message>
   <source>The card seen</source>
   <translation>La carte vue</translation>
  </message>
  <message>
   <source>The character is knocked prone.</source>
   <translation>Le personnage tombe à terre.</translation>
  </message>
  <message>
   <source>The charge’s lane is not clear.</source>
   <translation>La voie n’est pas libre pour charger.</translation>
  </message>
  <message>
   <source>The diagonal of that display, in inches (43) or centimetres (108 cm)</source>
   <translation>La diagonale de cet écran, en pouces (43) ou en centimètres (108 cm)</translation>
  </message>
  <message>
   <source>The dice are already thrown.</source>
   <translation>Les dés sont déjà lancés.</translation>
  </message>
  <message>
   <source>The dice are cast: an announcement can be adjusted, but no longer contradicted.</source>
   <translation>Les dés sont jetés : on peut ajuster une annonce, mais plus la contredire.</translation>
  </message>
  <message>
   <source>The dice are rolling…</source>
   <translation>Les dés roulent…</translation>
  </message>
  <message>
   <source>The dice for bows, crossbows, guns and throwing knives.</source>
   <translation>Les dés des arcs, arbalètes, armes à feu et couteaux de lancer.</translation>
  </message>
  <message>
   <source>The dice for defending: each success cancels one of an attack’s.</source>
   <translation>Les dés pour se défendre : chaque succès en annule un à l’attaquant.</translation>
  </message>
  <message>
   <source>The dice for swords, axes, maces and spears, to strike or parry.</source>
   <translation>Les dés des épées, haches, masses et lances, pour frapper ou parer.</translation>
  </message>
  <message>
   <source>The discards are shuffled back into the {pile} deck.</source>
   <translation>La défausse est remélangée dans le paquet de {pile}.</translation>
  </message>
  <message>
   <source>The draft is saved, and waits in Characters.</source>
   <translation>Le brouillon est enregistré, et vous attend dans Personnages.</translation>
  </message>
  <message>
   <source>The engagement between {who} and {target} ends with no hit.</source>
   <translation>L’engagement entre {who} et {target} prend fin sans touche.</translation>
  </message>
  <message>
   <source>The engagement breaks: {who} hits {target}, margin {margin}.</source>
   <translation>L’engagement est rompu : {who} touche {target}, marge {margin}.</translation>
  </message>
  <message>
   <source>The feint works: {chance}</source>
   <translation>La feinte réussit : {chance}</translation>
  </message>
  <message>
   <source>The fight begins: {who}.</source>
   <translation>Le combat commence : {who}.</translation>
  </message>
  <message>
   <source>The fight ends after {turns:# round|# rounds}.</source>
   <translation>Le combat s’achève après {turns:# round|# rounds}.</translation>
  </message>
  <message>
   <source>The fight ends after {turns:# turn|# turns}.</source>
   <translation>Le combat s’achève après {turns:# tour|# tours}.</translation>
  </message>
  <message>
   <source>The fighters move</source>
   <translation>Les combattants se déplacent</translation>
  </message>
  <message>
   <source>The former file is kept as “{name}”.</source>
   <translation>L’ancien fichier est conservé sous le nom « {name} ».</translation>
  </message>
  <message>
   <source>The ground</source>
   <translation>Le sol</translation>
  </message>
  <message>
   <source>The guard skill, {skill}, is 0: the guard has no boxes.</source>
   <translation>La compétence de garde, {skill}, est à 0 : la Garde n’a aucune case.</translation>
  </message>
  <message>
   <source>The heroes’ chance</source>
   <translation>Chances des héros</translation>
  </message>
  <message>
   <source>The heroes’ chance, if they came upon this group as they are now.</source>
   <translation>Les chances des héros s’ils tombaient sur ce groupe dans leur état actuel.</translation>
  </message>
  <message>
   <source>The last one again</source>
   <translation>Refaire la dernière</translation>
  </message>
  <message>
   <source>The last turn of aiming is worth one more die.</source>
   <translation>Le dernier tour de visée vaut un dé de plus.</translation>
  </message>
  <message>
   <source>The map would measure {width} × {height} m, and the limit is {most} × {most} m.</source>
   <translation>La carte mesurerait {width} × {height} m, et la limite est de {most} × {most} m.</translation>
  </message>
  <message>
   <source>The margin is only {margin}.</source>
   <translation>La marge n’est que de {margin}.</translation>
  </message>
  <message>
   <source>The margin of a feint adds to its Complexity. As written, a feint rarely pays.</source>
   <translation>La marge d’une feinte s’ajoute à sa Complexité. Telle qu’elle est écrite, la feinte paie rarement.</translation>
  </message>
  <message>
   <source>The margin raises no score by more than 1, so one good blow seldom ends a fight.</source>
   <translation>La marge n’augmente aucun score de plus de 1 : un seul bon coup met rarement fin au combat.</translation>
  </message>
  <message>
   <source>The most that either may be at creation.</source>
   <translation>Le plafond de chacun à la création.</translation>
  </message>
  <message>
   <source>The most that one skill may be at creation.</source>
   <translation>Le plafond d’une compétence à la création.</translation>
  </message>
  <message>
   <source>The next point of Willpower owed means panic.</source>
   <translation>Au prochain point de Volonté à payer, c’est la panique.</translation>
  </message>
  <message>
   <source>The one way in which others most easily get their way with this character.</source>
   <translation>Le levier par lequel on obtient le plus facilement ce qu’on veut du personnage.</translation>
  </message>
  <message>
   <source>The opening</source>
   <translation>Début du combat</translation>
  </message>
  <message>
   <source>The other version is kept as “{name}”.</source>
   <translation>L’autre version est conservée sous le nom « {name} ».</translation>
  </message>
  <message>
   <source>The other version is kept beside it, under another name.</source>
   <translation>L’autre version est conservée à côté, sous un autre nom.</translation>
  </message>
  <message>
   <source>The party arrives: {name}.</source>
   <translation>Les héros arrivent : {name}.</translation>
  </message>
  <message>
   <source>The players do not see this token.</source>
   <translation>Les joueurs ne voient pas ce pion.</translation>
  </message>
  <message>
   <source>The players have seen nothing to recall yet.</source>
   <translation>Les joueurs n’ont encore rien vu qui soit à rappeler.</translation>
  </message>
  <message>
   <source>The players know these traits</source>
   <translation>Traits connus des joueurs</translation>
  </message>
  <message>
   <source>The players see another map: {name}</source>
   <translation>Les joueurs voient un autre plan : {name}</translation>
  </message>
  <message>
   <source>The players see what you showed them, in place of the map.</source>
   <translation>Les joueurs voient ce que vous leur montrez, à la place du plan.</translation>
  </message>
  <message>
   <source>The players will read this…</source>
   <translation>Les joueurs le liront…</translation>
  </message>
  <message>
   <source>The players’ frame</source>
   <translation>Le cadre des joueurs</translation>
  </message>
  <message>
   <source>The players’ screen is blank. Click to show it again.</source>
   <translation>L’écran des joueurs est noir. Cliquez pour le rétablir.</translation>
  </message>
  <message>
   <source>The players’ screen is open</source>
   <translation>L’écran des joueurs est ouvert</translation>
  </message>
  <message>
   <source>The points kept can still pay to rush or engage.</source>
   <translation>Les points conservés peuvent encore servir à se précipiter ou à engager.</translation>
  </message>
  <message>
   <source>The points of this group. It changes places with the group that had them.</source>
   <translation>Les points de ce groupe. Il échange sa place avec le groupe qui les avait.</translation>
  </message>
  <message>
   <source>The purse is not rolled yet.</source>
   <translation>La bourse n’est pas encore tirée.</translation>
  </message>
  <message>
   <source>The round is over. Points are renewed in the next, and guards stay as they are.</source>
   <translation>Le round est fini. Les points d’action reviennent au suivant, et les gardes restent en l’état.</translation>
  </message>
  <message>
   <source>The rounds</source>
   <translation>Les rounds</translation>
  </message>
  <message>
   <source>The same, with no added dice</source>
   <translation>De même, sans dé ajouté</translation>
  </message>
  <message>
   <source>The search was stopped.</source>
   <translation>La recherche a été arrêtée.</translation>
  </message>
  <message>
   <source>The selected character’s sheet lies here.</source>
   <translation>La fiche du personnage choisi s’affiche ici.</translation>
  </message>
  <message>
   <source>The sheet takes {count:# bonus point|# bonus points} more than the {most} allowed.</source>
   <translation>La fiche dépasse de {count:# point|# points} les {most} points bonus.</translation>
  </message>
  <message>
   <source>The shooter’s own shelter</source>
   <translation>L’abri du tireur</translation>
  </message>
  <message>
   <source>The simulation was stopped from outside, perhaps for lack of memory.</source>
   <translation>La simulation a été interrompue de l’extérieur, peut-être faute de mémoire.</translation>
  </message>
  <message>
   <source>The source post gives the dagger’s figures, and the Inertia of the two-handed axe, of full plate and of no armour. The others are ours, and you can change any for this campaign.</source>
   <translation>Le message d’origine donne les scores de la dague, et l’Inertie de la hache à deux mains, de la plate complète et de l’absence d’armure. Les autres valeurs sont les nôtres, et vous pouvez toutes les changer pour cette campagne.</translation>
  </message>
  <message>
   <source>The source post says nothing of layers, so this rule is ours. Resistance and Padding: the higher, plus half the lower, rounded down. Inertia: the higher, plus 1. You can change the result afterwards.</source>
   <translation>Le texte d’origine ne dit rien des armures superposées : cette règle est la nôtre. Résistance et Amortissement : la plus haute valeur, plus la moitié de l’autre, arrondie en dessous. Inertie : la plus haute, plus 1. Le résultat reste modifiable.</translation>
  </message>
  <message>
   <source>The source post says only that dice are d6, capped by fatigue, and that a test gives a margin. All five ways are our reconstruction.</source>
   <translation>Le message d’origine dit seulement qu’on lance des d6, plafonnés par la fatigue, et qu’un test donne une marge. Ces cinq façons sont notre reconstitution.</translation>
  </message>
  <message>
   <source>The target cannot engage ({cost} AP)</source>
   <translation>La cible ne peut pas engager ({cost} PA)</translation>
  </message>
  <message>
   <source>The target draws Defence cards, and its Openings are kept to be played against it.</source>
   <translation>La cible tire des cartes Défense ; ses Ouvertures sont mises de côté pour servir contre elle.</translation>
  </message>
  <message>
   <source>The target may engage for {cost} AP</source>
   <translation>La cible peut engager pour {cost} PA</translation>
  </message>
  <message>
   <source>The target must be in sight, and no farther than this.</source>
   <translation>La cible doit être en vue, et à cette distance au plus.</translation>
  </message>
  <message>
   <source>The total that guided creation allows.</source>
   <translation>Le total que permet la création guidée.</translation>
  </message>
  <message>
   <source>The walls follow the picture</source>
   <translation>Les murs suivent l’image</translation>
  </message>
  <message>
   <source>The walls stay where they are</source>
   <translation>Les murs restent en place</translation>
  </message>
  <message>
   <source>The whole band on one row</source>
   <translation>Toute la bande sur une ligne</translation>
  </message>
  <message>
   <source>The {count} selected characters…</source>
   <translation>Les {count} personnages sélectionnés…</translation>
  </message>
  <message>
   <source>The {pile} deck has run out: a fresh copy is shuffled in.</source>
   <translation>Le paquet de {pile} est épuisé : on y mélange un paquet neuf.</translation>
  </message>
  <message>
   <source>The {pile} deck is made whole, with every card recalled.</source>
   <translation>Le paquet de {pile} est remis à neuf, toutes ses cartes rappelées.</translation>
  </message>
  <message>
   <source>Their journal and the recap will hold your next line.</source>
   <translation>Votre prochaine ligne figurera dans leur journal et dans le résumé.</translation>
  </message>
  <message>
   <source>Their screen then shows this opponent’s traits, gear, action points and dice.</source>
   <translation>Leur écran montre alors ses traits, son matériel, ses points d’action et ses dés.</translation>
  </message>
  <message>
   <source>Then drag any of them, and they all walk.</source>
   <translation>Faites ensuite glisser l’un d’eux : tous marchent.</translation>
  </message>
  <message>
   <source>Theology</source>
   <translation>Théologie</translation>
  </message>
  <message>
   <source>There is no display to open the window on.</source>
   <translation>Aucun écran sur lequel ouvrir la fenêtre.</translation>
  </message>
  <message>
   <source>There is no free square left on the board.</source>
   <translation>Il ne reste aucune case libre sur le plateau.</translation>
  </message>
  <message>
   <source>There is no gear called “{gear}”.</source>
   <translation>Aucun matériel ne s’appelle « {gear} ».</translation>
  </message>
  <message>
   <source>There is no hero to bring.</source>
   <translation>Il n’y a aucun héros à amener.</translation>
  </message>
  <message>
   <source>There is no ruleset called “{rules}”.</source>
   <translation>Aucun système de règles ne s’appelle « {rules} ».</translation>
  </message>
  <message>
   <source>There is no way to that square.</source>
   <translation>Aucun chemin ne mène à cette case.</translation>
  </message>
  <message>
   <source>There is nothing to simulate: it takes two sides with someone standing.</source>
   <translation>Rien à simuler : il faut deux camps avec quelqu’un debout.</translation>
  </message>
  <message>
   <source>There is nothing to take.</source>
   <translation>Il n’y a rien à prendre.</translation>
  </message>
  <message>
   <source>There is room for {most} different items at most.</source>
   <translation>Il y a de la place pour {most} objets différents au plus.</translation>
  </message>
  <message>
   <source>These skills are named at the opening, for the whole fight.</source>
   <translation>Ces compétences se choisissent au début du combat, une fois pour toutes.</translation>
  </message>
  <message>
   <source>They find it</source>
   <translation>Ils la découvrent</translation>
  </message>
  <message>
   <source>They find it, and open it</source>
   <translation>Ils la découvrent et l’ouvrent</translation>
  </message>
  <message>
   <source>They play by themselves, until a hero has a choice or a die to roll.</source>
   <translation>Ils jouent tout seuls, jusqu’à ce qu’un héros ait un choix à faire ou un dé à lancer.</translation>
  </message>
  <message>
   <source>They replace the armour worn. Helmet and shield stay.</source>
   <translation>Elles remplacent l’armure portée. Casque et bouclier restent.</translation>
  </message>
  <message>
   <source>They see only what they knew at the time.</source>
   <translation>Ils ne voient que ce qu’ils savaient sur le moment.</translation>
  </message>
  <message>
   <source>Things lie on that map, and would be lost with it.</source>
   <translation>Des objets traînent sur ce plan, et seraient perdus avec lui.</translation>
  </message>
  <message>
   <source>This action gives no movement: {gap}.</source>
   <translation>Cette action ne permet pas de se rapprocher : {gap}.</translation>
  </message>
  <message>
   <source>This budget is our rule. Click to change it for the campaign.</source>
   <translation>Ce budget est une règle à nous. Cliquez pour le changer dans cette campagne.</translation>
  </message>
  <message>
   <source>This campaign has no armour. Add one first.</source>
   <translation>Cette campagne n’a aucune armure. Ajoutez-en une d’abord.</translation>
  </message>
  <message>
   <source>This character ({name})…</source>
   <translation>Ce personnage ({name})…</translation>
  </message>
  <message>
   <source>This grid is uncertain: try half or double.</source>
   <translation>Cette grille est incertaine : essayez la moitié ou le double.</translation>
  </message>
  <message>
   <source>This grid was found on the picture. Enter accepts it.</source>
   <translation>Voici la grille trouvée sur l’image. Entrée l’accepte.</translation>
  </message>
  <message>
   <source>This roll has {expected:# die|# dice}, and you typed {typed}. Forcing counts the dice as typed.</source>
   <translation>Ce jet compte {expected:# dé|# dés}, et vous en avez saisi {typed}. Forcer compte les dés tels quels.</translation>
  </message>
  <message>
   <source>This table rolls its own way: type the margin, such as 2 or −1.</source>
   <translation>Cette table lance à sa façon : saisissez la marge, par exemple 2 ou −1.</translation>
  </message>
  <message>
   <source>This value is out of range ({field}).</source>
   <translation>Cette valeur est hors limites ({field}).</translation>
  </message>
  <message>
   <source>This version is kept beside it, under another name.</source>
   <translation>Cette version est conservée à côté, sous un autre nom.</translation>
  </message>
  <message>
   <source>Those who fell: {who}.</source>
   <translation>Hors combat : {who}.</translation>
  </message>
  <message>
   <source>Those who no longer fight</source>
   <translation>Ceux qui ne se battent plus</translation>
  </message>
  <message>
   <source>Threats</source>
   <translation>Menaces</translation>
  </message>
  <message>
   <source>Throw something</source>
   <translation>Lancer un objet</translation>
  </message>
  <message>
   <source>Throw what was not made for it, at +2 difficulty.</source>
   <translation>Lancer ce qui n’est pas fait pour, à +2 en difficulté.</translation>
  </message>
  <message>
   <source>Tie-break die, for who moves first</source>
   <translation>Dé de départage, pour l’ordre des déplacements</translation>
  </message>
  <message>
   <source>To add one of your own, choose “Keep in the bestiary” in any character’s menu.</source>
   <translation>Pour y mettre les vôtres, choisissez « Ajouter au bestiaire » dans le menu d’un personnage.</translation>
  </message>
  <message>
   <source>To cut in, {who} must rush to rank {rank} at least.</source>
   <translation>Pour passer devant, {who} doit se précipiter au moins au rang {rank}.</translation>
  </message>
  <message>
   <source>To hit: {chance}</source>
   <translation>Toucher : {chance}</translation>
  </message>
  <message>
   <source>To rank {rank}, for {count} AP</source>
   <translation>Au rang {rank}, pour {count} PA</translation>
  </message>
  <message>
   <source>To roll, click an Attribute and an Ability.</source>
   <translation>Pour un jet : un Attribut, une Capacité.</translation>
  </message>
  <message>
   <source>To spread over the skills at creation.</source>
   <translation>À répartir entre les compétences à la création.</translation>
  </message>
  <message>
   <source>To strike with a bow, from beyond any counter-attack.</source>
   <translation>Pour tirer à l’arc, hors de portée de toute riposte.</translation>
  </message>
  <message>
   <source>To strike with a dagger, quick enough to strike twice a round.</source>
   <translation>Pour frapper à la dague, assez vive pour deux coups par round.</translation>
  </message>
  <message>
   <source>To strike with a mace or a flail, which tire through armour.</source>
   <translation>Pour frapper à la masse ou au fléau, qui épuisent à travers l’armure.</translation>
  </message>
  <message>
   <source>To strike with a spear or a halberd, from two squares away.</source>
   <translation>Pour frapper à la lance ou à la hallebarde, à deux cases.</translation>
  </message>
  <message>
   <source>To strike with a sword or a rapier.</source>
   <translation>Pour frapper à l’épée ou à la rapière.</translation>
  </message>
  <message>
   <source>To strike with an axe, slow and murderous.</source>
   <translation>Pour frapper à la hache, lente et meurtrière.</translation>
  </message>
  <message>
   <source>To strike with bare fists, which are weak but cost 1 AP.</source>
   <translation>Pour frapper du poing, qui fait peu de mal mais ne coûte que 1 PA.</translation>
  </message>
  <message>
   <source>To the dice</source>
   <translation>Aux dés</translation>
  </message>
  <message>
   <source>To the players: {text}</source>
   <translation>Aux joueurs : {text}</translation>
  </message>
  <message>
   <source>Together</source>
   <translation>Ensemble</translation>
  </message>
  <message>
   <source>Tomb</source>
   <translation>Tombeau</translation>
  </message>
  <message>
   <source>Too close for the weapon</source>
   <translation>Trop près pour l’arme</translation>
  </message>
  <message>
   <source>Too little skill to raise a guard: almost any blow will hit</source>
   <translation>Trop peu de compétence pour monter une garde : presque tous les coups porteront</translation>
  </message>
  <message>
   <source>Total typed: {net}</source>
   <translation>Total saisi : {net}</translation>
  </message>
  <message>
   <source>Touchpad: two fingers pan</source>
   <translation>Pavé tactile : deux doigts font défiler</translation>
  </message>
  <message>
   <source>Tough as nails</source>
   <translation>Dur à cuire</translation>
  </message>
  <message>
   <source>Treats wounds with Intelligence, and no equipment.</source>
   <translation>Soigne avec l’Intelligence, sans matériel.</translation>
  </message>
  <message>
   <source>Tree</source>
   <translation>Arbre</translation>
  </message>
  <message>
   <source>Try a demo</source>
   <translation>Essayer une démo</translation>
  </message>
  <message>
   <source>Turn it</source>
   <translation>Tourner</translation>
  </message>
  <message>
   <source>Turn over</source>
   <translation>Retourner</translation>
  </message>
  <message>
   <source>Turn over, and it is…</source>
   <translation>Retourner, et c’est…</translation>
  </message>
  <message>
   <source>Turn {turn}</source>
   <translation>Tour {turn}</translation>
  </message>
  <message>
   <source>Turn {who} this way</source>
   <translation>Tourner {who} par ici</translation>
  </message>
  <message>
   <source>Twice as large</source>
   <translation>Deux fois plus grandes</translation>
  </message>
  <message>
   <source>Two Disturbances</source>
   <translation>Deux Perturbations</translation>
  </message>
  <message>
   <source>Two Wounds</source>
   <translation>Deux Blessures</translation>
  </message>
  <message>
   <source>Two armours worn together use the cards of the better one. The other adds 1 Wear if their totals differ by 2 or 3, and 1 Wear and 1 Protection if by 4 or more. The lower limit applies.</source>
   <translation>Deux armures superposées donnent les cartes de la meilleure. L’autre ajoute 1 Usure si leurs totaux diffèrent de 2 ou 3, et 1 Usure et 1 Protection à partir de 4. La limite la plus basse l’emporte.</translation>
  </message>
  <message>
   <source>Two d6 + the skill − 7, halved</source>
   <translation>Deux d6 + la compétence − 7, le tout divisé par 2</translation>
  </message>
  <message>
   <source>Two dice add up to between 2 and 12.</source>
   <translation>La somme de deux dés va de 2 à 12.</translation>
  </message>
  <message>
   <source>Two engaged fighters can only oppose each other. When either stops following, the leader hits with the margin.</source>
   <translation>Deux combattants engagés ne peuvent que s’opposer. Dès que l’un ne suit plus, celui qui mène touche avec sa marge.</translation>
  </message>
  <message>
   <source>Two more Disturbances.</source>
   <translation>Deux Perturbations de plus.</translation>
  </message>
  <message>
   <source>Two more Wounds.</source>
   <translation>Deux Blessures de plus.</translation>
  </message>
  <message>
   <source>Type a total, or the faces of up to {most} dice.</source>
   <translation>Saisissez un total, ou les faces de {most} dés au plus.</translation>
  </message>
  <message>
   <source>Type a whole number of crowns, up to {most}.</source>
   <translation>Saisissez un nombre entier de couronnes, jusqu’à {most}.</translation>
  </message>
  <message>
   <source>Type the dice…</source>
   <translation>Saisir les dés…</translation>
  </message>
  <message>
   <source>Type the margin…</source>
   <translation>Saisissez la marge…</translation>
  </message>
  <message>
   <source>Type the size as a number, such as 30 or 70.5.</source>
   <translation>Tapez la taille sous forme de nombre, comme 30 ou 70,5.</translation>
  </message>
  <message>
   <source>Unconscious</source>
   <translation>Inconscient</translation>
  </message>
  <message>
   <source>Undated</source>
   <translation>Sans date</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Annuler</translation>
  </message>
  <message>
   <source>Undo: {step}</source>
   <translation>Annuler : {step}</translation>
  </message>
  <message>
   <source>Unfold everything</source>
   <translation>Tout déplier</translation>
  </message>
  <message>
   <source>Unfolding the map…</source>
   <translation>La carte se déplie…</translation>
  </message>
  <message>
   <source>Unfolding {file}…</source>
   <translation>Dépliage de {file}…</translation>
  </message>
  <message>
   <source>Unlock and open</source>
   <translation>Déverrouiller et ouvrir</translation>
  </message>
  <message>
   <source>Unsettles an enemy, or makes them step where you want.</source>
   <translation>Déstabilise un ennemi, ou le fait marcher où l’on veut.</translation>
  </message>
  <message>
   <source>Unshakeable</source>
   <translation>Insensible</translation>
  </message>
  <message>
   <source>Unspent</source>
   <translation>Restante</translation>
  </message>
  <message>
   <source>Up to {degree}, each level of harm has a second box</source>
   <translation>Jusqu’à {degree}, chaque niveau de dégâts a une seconde case</translation>
  </message>
  <message>
   <source>Use it up</source>
   <translation>Utiliser</translation>
  </message>
  <message>
   <source>Use one</source>
   <translation>En utiliser un</translation>
  </message>
  <message>
   <source>Use this portrait</source>
   <translation>Utiliser ce portrait</translation>
  </message>
  <message>
   <source>Used to shooting from cover</source>
   <translation>Habitude du tir à couvert</translation>
  </message>
  <message>
   <source>Veteran</source>
   <translation>Vétéran</translation>
  </message>
  <message>
   <source>Victory after {turns:# round|# rounds}: {side}</source>
   <translation>Victoire en {turns:# round|# rounds} : {side}</translation>
  </message>
  <message>
   <source>Victory after {turns:# round|# rounds}: {side}.</source>
   <translation>Victoire en {turns:# round|# rounds} : {side}.</translation>
  </message>
  <message>
   <source>Victory after {turns:# turn|# turns}: {side}</source>
   <translation>Victoire en {turns:# tour|# tours} : {side}</translation>
  </message>
  <message>
   <source>Victory after {turns:# turn|# turns}: {side}.</source>
   <translation>Victoire en {turns:# tour|# tours} : {side}.</translation>
  </message>
  <message>
   <source>Victory!</source>
   <translation>Victoire !</translation>
  </message>
  <message>
   <source>View</source>
   <translation>Vue</translation>
  </message>
  <message>
   <source>Wall</source>
   <translation>Mur</translation>
  </message>
  <message>
   <source>Warning</source>
   <translation>Avertissement</translation>
  </message>
  <message>
   <source>Watchman</source>
   <translation>Garde du guet</translation>
  </message>
  <message>
   <source>Water</source>
   <translation>Eau</translation>
  </message>
  <message>
   <source>We draw real cards</source>
   <translation>On tire de vraies cartes</translation>
  </message>
  <message>
   <source>We roll our own way, and type the margin</source>
   <translation>On lance à notre façon, et on saisit la marge</translation>
  </message>
  <message>
   <source>Weakness</source>
   <translation>Faiblesse</translation>
  </message>
  <message>
   <source>Weakness: {name}</source>
   <translation>Faiblesse : {name}</translation>
  </message>
  <message>
   <source>Weapon</source>
   <translation>Arme</translation>
  </message>
  <message>
   <source>Weapon at the ready</source>
   <translation>Arme en main</translation>
  </message>
  <message>
   <source>Weapons</source>
   <translation>Armes</translation>
  </message>
  <message>
   <source>Wear</source>
   <translation>Usure</translation>
  </message>
  <message>
   <source>Wear: {base} + {bonus} = {total}</source>
   <translation>Usure : {base} + {bonus} = {total}</translation>
  </message>
  <message>
   <source>Well</source>
   <translation>Puits</translation>
  </message>
  <message>
   <source>What do the players read?</source>
   <translation>Que lisent les joueurs ?</translation>
  </message>
  <message>
   <source>What do you do?</source>
   <translation>Que faites-vous ?</translation>
  </message>
  <message>
   <source>What happened</source>
   <translation>Ce qui s’est passé</translation>
  </message>
  <message>
   <source>What is done</source>
   <translation>Ce qui est fait</translation>
  </message>
  <message>
   <source>What is the intention?</source>
   <translation>Quelle est l’intention ?</translation>
  </message>
  <message>
   <source>What lands becomes cards, and the first stays face down. Click a fighter to see the sheet. {undo} undoes anything.</source>
   <translation>Les succès qui passent deviennent des cartes, la première face cachée. Cliquez sur un combattant pour voir sa fiche. {undo} annule tout.</translation>
  </message>
  <message>
   <source>What the gift does</source>
   <translation>Effet du don</translation>
  </message>
  <message>
   <source>What the players know, as Markdown…</source>
   <translation>Ce qu’en savent les joueurs, en Markdown…</translation>
  </message>
  <message>
   <source>What the players know, as PDF…</source>
   <translation>Ce qu’en savent les joueurs, en PDF…</translation>
  </message>
  <message>
   <source>What was played since saving failed will be lost. Save it elsewhere first.</source>
   <translation>Ce qui a été joué depuis l’échec de l’enregistrement sera perdu. Enregistrez d’abord ailleurs.</translation>
  </message>
  <message>
   <source>Whatever happens is written here.</source>
   <translation>Tout ce qui arrive s’inscrit ici.</translation>
  </message>
  <message>
   <source>When the app plays them, those who are beaten flee or surrender, sooner or later by temperament. The mindless never do.</source>
   <translation>Quand l’application les joue, les vaincus fuient ou se rendent, plus ou moins tôt selon leur tempérament. Les sans-âme, jamais.</translation>
  </message>
  <message>
   <source>Where</source>
   <translation>Affichage</translation>
  </message>
  <message>
   <source>Where they come from, and what is in their bag. None of it costs a point.</source>
   <translation>D’où vient le personnage, et ce qu’il a dans son sac. Rien de tout cela ne coûte de point.</translation>
  </message>
  <message>
   <source>Which card came out?</source>
   <translation>Quelle carte est sortie ?</translation>
  </message>
  <message>
   <source>Which item? For example “12 arrows”, or “potion: heals a wound”.</source>
   <translation>Quel objet ? Par exemple « 12 flèches », ou « potion : soigne une blessure ».</translation>
  </message>
  <message>
   <source>While in this area</source>
   <translation>Tant qu’on reste dans cette zone</translation>
  </message>
  <message>
   <source>White</source>
   <translation>Blanc</translation>
  </message>
  <message>
   <source>Who takes</source>
   <translation>Qui ramasse</translation>
  </message>
  <message>
   <source>Whoever turns from those who attack them must counter everything, or each of them gains a success.</source>
   <translation>Qui se détourne de ses assaillants doit tout contrer, sans quoi chacun d’eux gagne un succès.</translation>
  </message>
  <message>
   <source>Why this choice</source>
   <translation>Pourquoi ce choix</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>Largeur</translation>
  </message>
  <message>
   <source>Willpower</source>
   <translation>Volonté</translation>
  </message>
  <message>
   <source>Window</source>
   <translation>Fenêtre</translation>
  </message>
  <message>
   <source>With 1 more AP of preparation: {chance}</source>
   <translation>Avec 1 PA de préparation en plus : {chance}</translation>
  </message>
  <message>
   <source>With Charisma, it may shake a believer.</source>
   <translation>Avec le Charisme, peut ébranler un croyant.</translation>
  </message>
  <message>
   <source>With Intelligence, it may find a monster’s weak point.</source>
   <translation>Avec l’Intelligence, peut trouver le point faible d’un monstre.</translation>
  </message>
  <message>
   <source>With Intelligence, it may find where to strike. It heals afterwards.</source>
   <translation>Avec l’Intelligence, peut indiquer où frapper. Soigne après le combat.</translation>
  </message>
  <message>
   <source>With Perception, it may appraise an enemy’s gear.</source>
   <translation>Avec la Perception, peut servir à jauger l’équipement adverse.</translation>
  </message>
  <message>
   <source>With a single die, type d{number} for its face or ={number} for the total.</source>
   <translation>Avec un seul dé, tapez d{number} pour sa face ou ={number} pour le total.</translation>
  </message>
  <message>
   <source>With a test</source>
   <translation>Avec un test</translation>
  </message>
  <message>
   <source>With a trait of {needed} or more, name what it is best at. On such rolls, 10s explode.</source>
   <translation>Pour un trait à {needed} ou plus, nommez son point fort. Sur ces jets, les 10 explosent.</translation>
  </message>
  <message>
   <source>With no protection, nothing is drawn: every success is a Wound.</source>
   <translation>Sans protection, pas de tirage : chaque succès est une Blessure.</translation>
  </message>
  <message>
   <source>With one success, the dice of allies nearby explode next turn.</source>
   <translation>Avec un succès, les dés des alliés proches explosent au prochain tour.</translation>
  </message>
  <message>
   <source>With one success, the dice of enemies nearby implode next turn.</source>
   <translation>Avec un succès, les dés des ennemis proches implosent au prochain tour.</translation>
  </message>
  <message>
   <source>With the margin spread as the app proposes.</source>
   <translation>Avec la marge répartie comme l’application le propose.</translation>
  </message>
  <message>
   <source>With weapons and armour</source>
   <translation>Avec les armes et les armures</translation>
  </message>
  <message>
   <source>Withdraw the bid</source>
   <translation>Y renoncer</translation>
  </message>
  <message>
   <source>Within reach of: {who}</source>
   <translation>À portée de : {who}</translation>
  </message>
  <message>
   <source>Wits</source>
   <translation>Astuce</translation>
  </message>
  <message>
   <source>Wits + Dexterity must beat the holder’s Strength + Brawl.</source>
   <translation>Astuce + Dextérité doit battre le jet de Force + Bagarre de l’adversaire.</translation>
  </message>
  <message>
   <source>Wits attacks deal Wounds. Untick to follow the text, in which Wits deals no card.</source>
   <translation>Les attaques en Astuce infligent des Blessures. Décochez pour suivre le texte, où l’Astuce ne fait tirer aucune carte.</translation>
  </message>
  <message>
   <source>Wolf</source>
   <translation>Loup</translation>
  </message>
  <message>
   <source>Worn as</source>
   <translation>Type</translation>
  </message>
  <message>
   <source>Wound</source>
   <translation>Blessure</translation>
  </message>
  <message>
   <source>Wound = Severity − what Penetration leaves of Resistance. Fatigue = Shock − what Impact leaves of Padding.</source>
   <translation>Blessure = Gravité − ce que la Pénétration laisse de Résistance. Fatigue = Choc − ce que l’Impact laisse d’Amortissement.</translation>
  </message>
  <message>
   <source>Wound penalty</source>
   <translation>Malus de blessure</translation>
  </message>
  <message>
   <source>Wounds</source>
   <translation>Blessures</translation>
  </message>
  <message>
   <source>Wounds {chance}</source>
   <translation>Blesse à {chance}</translation>
  </message>
  <message>
   <source>Wounds {wounds}/{vitality}, Endurance {endurance}, Willpower {willpower}; carries {gear}</source>
   <translation>Blessures {wounds}/{vitality}, Endurance {endurance}, Volonté {willpower} ; matériel : {gear}</translation>
  </message>
  <message>
   <source>Wrestler</source>
   <translation>Lutteur</translation>
  </message>
  <message>
   <source>Write a note…</source>
   <translation>Écrire une note…</translation>
  </message>
  <message>
   <source>Wrote {file}: {count:# page|# pages}.</source>
   <translation>{file} est prêt : {count:# page|# pages}.</translation>
  </message>
  <message>
   <source>Yellow</source>
   <translation>Jaune</translation>
  </message>
  <message>
   <source>You may engage</source>
   <translation>Vous pouvez engager</translation>
  </message>
  <message>
   <source>You spend every point yourself</source>
   <translation>Vous répartissez chaque point</translation>
  </message>
  <message>
   <source>Your campaigns will be listed here. They are saved as you play.</source>
   <translation>Vos campagnes apparaîtront ici. Elles s’enregistrent toutes seules.</translation>
  </message>
  <message>
   <source>Your turn, rank {rank}</source>
   <translation>À vous, rang {rank}</translation>
  </message>
  <message>
   <source>Your version is kept as “{name}”.</source>
   <translation>Votre version est conservée sous le nom « {name} ».</translation>
  </message>
  <message>
   <source>Zealot</source>
   <translation>Fanatique</translation>
  </message>
  <message>
   <source>Zoom</source>
   <translation>Zoom</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <translation>Zoom avant</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <translation>Zoom arrière</translation>
  </message>
  <message>
   <source>a Disturbance</source>
   <translation>une Perturbation</translation>
  </message>
  <message>
   <source>a Wound</source>
   <translation>une Blessure</translation>
  </message>
  <message>
   <source>a hit</source>
   <translation>le coup porte</translation>
  </message>
  <message>
   <source>a picture that only an undo step uses</source>
   <translation>une image qui ne sert plus qu’à l’historique</translation>
  </message>
  <message>
   <source>a trait has only one speciality, and there are two for {trait}.</source>
   <translation>un trait n’a qu’une spécialité, et il y en a deux pour {trait}.</translation>
  </message>
  <message>
   <source>a whole evening</source>
   <translation>toute une soirée</translation>
  </message>
  <message>
   <source>add gear ({item})</source>
   <translation>ajouter du matériel ({item})</translation>
  </message>
  <message>
   <source>add {who}</source>
   <translation>ajouter {who}</translation>
  </message>
  <message>
   <source>add {who} × {count}</source>
   <translation>ajouter {who} × {count}</translation>
  </message>
  <message>
   <source>against</source>
   <translation>contre</translation>
  </message>
  <message>
   <source>ahead by {count}</source>
   <translation>{count} d’avance</translation>
  </message>
  <message>
   <source>align the grid</source>
   <translation>caler la grille</translation>
  </message>
  <message>
   <source>allocate {who}’s successes</source>
   <translation>répartir les succès ({who})</translation>
  </message>
  <message>
   <source>an obstacle</source>
   <translation>obstacle</translation>
  </message>
  <message>
   <source>an obstacle is in the way</source>
   <translation>un obstacle s’interpose</translation>
  </message>
  <message>
   <source>and {count:# more remark|# more remarks}</source>
   <translation>et {count:# autre remarque|# autres remarques}</translation>
  </message>
  <message>
   <source>and {count} more</source>
   <translation>et {count} de plus</translation>
  </message>
  <message>
   <source>announce for {count} fighters</source>
   <translation>annoncer pour {count} combattants</translation>
  </message>
  <message>
   <source>announce for {who}</source>
   <translation>annoncer pour {who}</translation>
  </message>
  <message>
   <source>announce for {who}’s side</source>
   <translation>annoncer pour tout un camp ({who})</translation>
  </message>
  <message>
   <source>another exchange</source>
   <translation>nouvelle passe d’armes</translation>
  </message>
  <message>
   <source>any trait</source>
   <translation>un trait</translation>
  </message>
  <message>
   <source>as it comes with the app</source>
   <translation>valeurs d’origine</translation>
  </message>
  <message>
   <source>at least</source>
   <translation>au moins</translation>
  </message>
  <message>
   <source>at the corner of a wall</source>
   <translation>à l’angle d’un mur</translation>
  </message>
  <message>
   <source>attacks, ready to parry</source>
   <translation>attaque, sans renoncer à parer</translation>
  </message>
  <message>
   <source>available</source>
   <translation>disponible</translation>
  </message>
  <message>
   <source>balance the fight</source>
   <translation>équilibrer le combat</translation>
  </message>
  <message>
   <source>beaten</source>
   <translation>vaincus</translation>
  </message>
  <message>
   <source>before restoring</source>
   <translation>avant restauration</translation>
  </message>
  <message>
   <source>begin round {round}</source>
   <translation>commencer le round {round}</translation>
  </message>
  <message>
   <source>begin turn {turn}</source>
   <translation>commencer le tour {turn}</translation>
  </message>
  <message>
   <source>behind by {count}</source>
   <translation>{count} de retard</translation>
  </message>
  <message>
   <source>behind low cover</source>
   <translation>derrière un couvert bas</translation>
  </message>
  <message>
   <source>block squares</source>
   <translation>bloquer des cases</translation>
  </message>
  <message>
   <source>bonus {count}</source>
   <translation>bonus {count}</translation>
  </message>
  <message>
   <source>botch</source>
   <translation>échec critique</translation>
  </message>
  <message>
   <source>botch {chance}</source>
   <translation>éch. crit. {chance}</translation>
  </message>
  <message>
   <source>break off the engagement</source>
   <translation>rompre l’engagement</translation>
  </message>
  <message>
   <source>bring the party</source>
   <translation>amener les héros</translation>
  </message>
  <message>
   <source>bring {who} into the fight</source>
   <translation>faire entrer {who} dans le combat</translation>
  </message>
  <message>
   <source>can finish this enemy off</source>
   <translation>peut mettre cet ennemi hors combat</translation>
  </message>
  <message>
   <source>cannot be read</source>
   <translation>illisible</translation>
  </message>
  <message>
   <source>cannot get at any enemy</source>
   <translation>ne peut atteindre aucun ennemi</translation>
  </message>
  <message>
   <source>cannot get through the armour</source>
   <translation>ne peut pas passer l’armure</translation>
  </message>
  <message>
   <source>cap {cap}</source>
   <translation>plafond {cap}</translation>
  </message>
  <message>
   <source>change a door</source>
   <translation>modifier une porte</translation>
  </message>
  <message>
   <source>change a state of {who} ({condition})</source>
   <translation>changer un état ({who}, {condition})</translation>
  </message>
  <message>
   <source>change an item ({who}, {item})</source>
   <translation>modifier un objet ({who}, {item})</translation>
  </message>
  <message>
   <source>change maps</source>
   <translation>changer de carte</translation>
  </message>
  <message>
   <source>change the fog</source>
   <translation>modifier le brouillard</translation>
  </message>
  <message>
   <source>change the map’s picture</source>
   <translation>changer l’image de la carte</translation>
  </message>
  <message>
   <source>change the situation ({who})</source>
   <translation>changer la situation ({who})</translation>
  </message>
  <message>
   <source>change who plays the opponents</source>
   <translation>changer qui joue les adversaires</translation>
  </message>
  <message>
   <source>change {who}’s gear ({item})</source>
   <translation>modifier du matériel ({who}, {item})</translation>
  </message>
  <message>
   <source>change {who}’s gifts</source>
   <translation>modifier les dons ({who})</translation>
  </message>
  <message>
   <source>change {who}’s guard</source>
   <translation>modifier la garde ({who})</translation>
  </message>
  <message>
   <source>change {who}’s portrait</source>
   <translation>changer le portrait ({who})</translation>
  </message>
  <message>
   <source>change {who}’s side</source>
   <translation>changer {who} de camp</translation>
  </message>
  <message>
   <source>change {who}’s weapon</source>
   <translation>changer d’arme pour {who}</translation>
  </message>
  <message>
   <source>change “{option}”</source>
   <translation>modifier « {option} »</translation>
  </message>
  <message>
   <source>changed</source>
   <translation>modifié</translation>
  </message>
  <message>
   <source>changed for this campaign</source>
   <translation>matériel modifié pour cette campagne</translation>
  </message>
  <message>
   <source>clear squares</source>
   <translation>dégager des cases</translation>
  </message>
  <message>
   <source>close a door</source>
   <translation>fermer une porte</translation>
  </message>
  <message>
   <source>close the summary</source>
   <translation>fermer le bilan</translation>
  </message>
  <message>
   <source>closes in on the enemy</source>
   <translation>se rapproche de l’ennemi</translation>
  </message>
  <message>
   <source>closes in, and strikes with the rest</source>
   <translation>s’approche, et frappe avec le reste</translation>
  </message>
  <message>
   <source>closes the gaps in the guard</source>
   <translation>comble les brèches de sa garde</translation>
  </message>
  <message>
   <source>columns {first} and {second} mean the same. Keep only one.</source>
   <translation>les colonnes {first} et {second} font double emploi. N’en gardez qu’une.</translation>
  </message>
  <message>
   <source>cowers, in a panic</source>
   <translation>se terre, en pleine panique</translation>
  </message>
  <message>
   <source>cuts corners to fit in one more blow</source>
   <translation>bâcle pour placer un coup de plus</translation>
  </message>
  <message>
   <source>cuts in before {target} can strike</source>
   <translation>prend {target} de vitesse</translation>
  </message>
  <message>
   <source>daunts the enemies nearby</source>
   <translation>intimide les ennemis proches</translation>
  </message>
  <message>
   <source>dazed</source>
   <translation>étourdissement</translation>
  </message>
  <message>
   <source>deal {card} to {who}</source>
   <translation>distribuer {card} à {who}</translation>
  </message>
  <message>
   <source>deal {who} a blow</source>
   <translation>porter un coup à {who}</translation>
  </message>
  <message>
   <source>delete gear ({item})</source>
   <translation>supprimer du matériel ({item})</translation>
  </message>
  <message>
   <source>delete {who}</source>
   <translation>supprimer {who}</translation>
  </message>
  <message>
   <source>deleted from this campaign</source>
   <translation>matériel supprimé de cette campagne</translation>
  </message>
  <message>
   <source>dice or total</source>
   <translation>dés ou total</translation>
  </message>
  <message>
   <source>difficult ground</source>
   <translation>terrain difficile</translation>
  </message>
  <message>
   <source>discard {card} of {who}</source>
   <translation>défausser {card} ({who})</translation>
  </message>
  <message>
   <source>does better to counter-attack</source>
   <translation>a intérêt à contre-attaquer</translation>
  </message>
  <message>
   <source>down: {who}</source>
   <translation>hors combat : {who}</translation>
  </message>
  <message>
   <source>draft</source>
   <translation>brouillon</translation>
  </message>
  <message>
   <source>draw on the map ({what})</source>
   <translation>dessiner sur la carte ({what})</translation>
  </message>
  <message>
   <source>draws an enemy out, toward allies</source>
   <translation>attire un ennemi vers ses alliés</translation>
  </message>
  <message>
   <source>draws “{item}”</source>
   <translation>dégaine « {item} »</translation>
  </message>
  <message>
   <source>drives an enemy into harm’s way</source>
   <translation>envoie un ennemi dans la zone dangereuse</translation>
  </message>
  <message>
   <source>dropped</source>
   <translation>au sol</translation>
  </message>
  <message>
   <source>drops “{item}”</source>
   <translation>lâche « {item} »</translation>
  </message>
  <message>
   <source>duplicate {who}</source>
   <translation>dupliquer {who}</translation>
  </message>
  <message>
   <source>during Adaptation</source>
   <translation>pendant l’Adaptation</translation>
  </message>
  <message>
   <source>dying</source>
   <translation>à l’agonie</translation>
  </message>
  <message>
   <source>edit a protection ({item})</source>
   <translation>modifier une protection ({item})</translation>
  </message>
  <message>
   <source>edit a weapon ({item})</source>
   <translation>modifier une arme ({item})</translation>
  </message>
  <message>
   <source>edit gear ({item})</source>
   <translation>modifier du matériel ({item})</translation>
  </message>
  <message>
   <source>edit {who}</source>
   <translation>modifier {who}</translation>
  </message>
  <message>
   <source>end the fight</source>
   <translation>terminer le combat</translation>
  </message>
  <message>
   <source>equip {who} ({item})</source>
   <translation>équiper {who} ({item})</translation>
  </message>
  <message>
   <source>erase on the map</source>
   <translation>gommer sur la carte</translation>
  </message>
  <message>
   <source>exactly</source>
   <translation>exactement</translation>
  </message>
  <message>
   <source>failure</source>
   <translation>échec</translation>
  </message>
  <message>
   <source>felt from next turn</source>
   <translation>effet au prochain tour</translation>
  </message>
  <message>
   <source>fights best with words</source>
   <translation>a les mots pour meilleure arme</translation>
  </message>
  <message>
   <source>finds no use for these successes</source>
   <translation>n’a pas l’usage de ces succès</translation>
  </message>
  <message>
   <source>finish {who}</source>
   <translation>terminer {who}</translation>
  </message>
  <message>
   <source>finishes the blow that was saved for</source>
   <translation>achève le coup commencé</translation>
  </message>
  <message>
   <source>fled</source>
   <translation>en fuite</translation>
  </message>
  <message>
   <source>follows the charge through</source>
   <translation>frappe dans l’élan de sa charge</translation>
  </message>
  <message>
   <source>for the fight</source>
   <translation>pour le combat</translation>
  </message>
  <message>
   <source>free</source>
   <translation>gratuit</translation>
  </message>
  <message>
   <source>free again</source>
   <translation>l’étreinte est rompue</translation>
  </message>
  <message>
   <source>frees an ally from a hold</source>
   <translation>libère un allié d’une étreinte</translation>
  </message>
  <message>
   <source>gets a weapon ready</source>
   <translation>prépare son arme</translation>
  </message>
  <message>
   <source>gets back up</source>
   <translation>se relève</translation>
  </message>
  <message>
   <source>gets out of harm’s way</source>
   <translation>sort de la zone dangereuse</translation>
  </message>
  <message>
   <source>gets ready for the next round</source>
   <translation>se prépare pour le prochain round</translation>
  </message>
  <message>
   <source>give a condition ({who}, {condition})</source>
   <translation>appliquer un effet ({who}, {condition})</translation>
  </message>
  <message>
   <source>go back to Announcement</source>
   <translation>revenir à l’Annonce</translation>
  </message>
  <message>
   <source>go on to Adaptation</source>
   <translation>passer à l’Adaptation</translation>
  </message>
  <message>
   <source>goes for a weapon on the ground ({item})</source>
   <translation>va chercher une arme au sol ({item})</translation>
  </message>
  <message>
   <source>goes for the leader’s target</source>
   <translation>s’en prend à la cible du meneur</translation>
  </message>
  <message>
   <source>goes for the target that {leader} picked</source>
   <translation>vise la cible choisie par {leader}</translation>
  </message>
  <message>
   <source>goes straight in</source>
   <translation>fonce droit devant</translation>
  </message>
  <message>
   <source>goes to pick up a weapon</source>
   <translation>va ramasser une arme</translation>
  </message>
  <message>
   <source>grabs whatever is at hand</source>
   <translation>attrape ce qui lui tombe sous la main</translation>
  </message>
  <message>
   <source>grant experience ({who})</source>
   <translation>accorder de l’expérience ({who})</translation>
  </message>
  <message>
   <source>hand things over ({who})</source>
   <translation>remettre des objets ({who})</translation>
  </message>
  <message>
   <source>harm {who}</source>
   <translation>infliger des dégâts ({who})</translation>
  </message>
  <message>
   <source>has a better weapon for this ({item})</source>
   <translation>a une meilleure arme pour cela ({item})</translation>
  </message>
  <message>
   <source>has a clear shot</source>
   <translation>a une ligne de tir</translation>
  </message>
  <message>
   <source>has a line of fire</source>
   <translation>a une ligne de tir</translation>
  </message>
  <message>
   <source>has no margin to spread</source>
   <translation>n’a aucune marge à répartir</translation>
  </message>
  <message>
   <source>has no success to spend</source>
   <translation>n’a aucun succès à répartir</translation>
  </message>
  <message>
   <source>has no use for the points left</source>
   <translation>n’a pas l’usage des PA qui restent</translation>
  </message>
  <message>
   <source>has nobody in reach</source>
   <translation>n’a personne à portée</translation>
  </message>
  <message>
   <source>has nothing left to go on with</source>
   <translation>n’a plus la force de continuer</translation>
  </message>
  <message>
   <source>has nothing to gain from another exchange</source>
   <translation>n’a rien à gagner à un autre échange</translation>
  </message>
  <message>
   <source>has time to aim</source>
   <translation>a le temps de viser</translation>
  </message>
  <message>
   <source>has time to reload</source>
   <translation>a le temps de recharger</translation>
  </message>
  <message>
   <source>heal {who}</source>
   <translation>soigner {who}</translation>
  </message>
  <message>
   <source>heroes {chance}</source>
   <translation>héros {chance}</translation>
  </message>
  <message>
   <source>hidden</source>
   <translation>cachés</translation>
  </message>
  <message>
   <source>hide the board</source>
   <translation>masquer le plateau</translation>
  </message>
  <message>
   <source>hide the odds</source>
   <translation>masquer les chances</translation>
  </message>
  <message>
   <source>hide the traits from the players ({who})</source>
   <translation>cacher les traits aux joueurs ({who})</translation>
  </message>
  <message>
   <source>hide {who}</source>
   <translation>cacher {who}</translation>
  </message>
  <message>
   <source>hits as hard as possible</source>
   <translation>frappe de toutes ses forces</translation>
  </message>
  <message>
   <source>holds on in the engagement</source>
   <translation>tient bon dans l’engagement</translation>
  </message>
  <message>
   <source>holds on while an ally strikes</source>
   <translation>tient bon pendant qu’un allié frappe</translation>
  </message>
  <message>
   <source>import from “{name}”</source>
   <translation>importer depuis « {name} »</translation>
  </message>
  <message>
   <source>import {count:# character|# characters}</source>
   <translation>importer {count:# personnage|# personnages}</translation>
  </message>
  <message>
   <source>import {count:# character|# characters} and {maps:# map|# maps}</source>
   <translation>importer {count:# personnage|# personnages} et {maps:# carte|# cartes}</translation>
  </message>
  <message>
   <source>import {count:# map|# maps}</source>
   <translation>importer {count:# carte|# cartes}</translation>
  </message>
  <message>
   <source>in hand</source>
   <translation>en main</translation>
  </message>
  <message>
   <source>in nobody’s way</source>
   <translation>ne gêne pas</translation>
  </message>
  <message>
   <source>in reach</source>
   <translation>à portée</translation>
  </message>
  <message>
   <source>in vain</source>
   <translation>en vain</translation>
  </message>
  <message>
   <source>inferred</source>
   <translation>déduit</translation>
  </message>
  <message>
   <source>is at the right distance to charge</source>
   <translation>est à bonne distance pour charger</translation>
  </message>
  <message>
   <source>is in danger, and thinks only of defence</source>
   <translation>est en danger, et ne songe qu’à se défendre</translation>
  </message>
  <message>
   <source>is out of breath</source>
   <translation>est à bout de souffle</translation>
  </message>
  <message>
   <source>is stuck, and makes room</source>
   <translation>ne passe pas, et fait de la place</translation>
  </message>
  <message>
   <source>is too spent to hurt anyone</source>
   <translation>n’a plus la force de blesser quiconque</translation>
  </message>
  <message>
   <source>it works</source>
   <translation>c’est réussi</translation>
  </message>
  <message>
   <source>its folder is missing or read-only</source>
   <translation>son dossier est introuvable ou en lecture seule</translation>
  </message>
  <message>
   <source>keep {who} in the bestiary</source>
   <translation>ajouter {who} au bestiaire</translation>
  </message>
  <message>
   <source>keeps at a distance</source>
   <translation>garde ses distances</translation>
  </message>
  <message>
   <source>keeps every point to act</source>
   <translation>conserve tous ses PA pour agir</translation>
  </message>
  <message>
   <source>keeps out of reach</source>
   <translation>se tient hors d’atteinte</translation>
  </message>
  <message>
   <source>knocked down</source>
   <translation>à terre</translation>
  </message>
  <message>
   <source>knows of no enemy</source>
   <translation>ne voit aucun ennemi</translation>
  </message>
  <message>
   <source>lay a card face down</source>
   <translation>poser une carte face cachée</translation>
  </message>
  <message>
   <source>left the fight</source>
   <translation>a quitté le combat</translation>
  </message>
  <message>
   <source>let a round pass</source>
   <translation>laisser passer un tour</translation>
  </message>
  <message>
   <source>let the app draw</source>
   <translation>laisser l’application tirer</translation>
  </message>
  <message>
   <source>lets the enemy come</source>
   <translation>laisse venir l’ennemi</translation>
  </message>
  <message>
   <source>level full</source>
   <translation>niveau plein</translation>
  </message>
  <message>
   <source>lift “{condition}”</source>
   <translation>lever « {condition} »</translation>
  </message>
  <message>
   <source>looks for a line of fire</source>
   <translation>cherche une ligne de tir</translation>
  </message>
  <message>
   <source>looks for the gap in the armour</source>
   <translation>cherche le défaut de l’armure</translation>
  </message>
  <message>
   <source>loses hold of something</source>
   <translation>lâche prise</translation>
  </message>
  <message>
   <source>low cover</source>
   <translation>couvert bas</translation>
  </message>
  <message>
   <source>made for this campaign</source>
   <translation>matériel créé pour cette campagne</translation>
  </message>
  <message>
   <source>make ground difficult</source>
   <translation>rendre le terrain difficile</translation>
  </message>
  <message>
   <source>makes use of a lull</source>
   <translation>profite d’un répit</translation>
  </message>
  <message>
   <source>margin</source>
   <translation>marge</translation>
  </message>
  <message>
   <source>margin {margin}</source>
   <translation>marge {margin}</translation>
  </message>
  <message>
   <source>margin {margin} for {who}</source>
   <translation>marge {margin} pour {who}</translation>
  </message>
  <message>
   <source>mark a box of {who} ({gauge})</source>
   <translation>cocher une case ({who}, {gauge})</translation>
  </message>
  <message>
   <source>marked</source>
   <translation>cochée</translation>
  </message>
  <message>
   <source>missed</source>
   <translation>raté</translation>
  </message>
  <message>
   <source>modify a roll ({who})</source>
   <translation>modifier un jet ({who})</translation>
  </message>
  <message>
   <source>move {who}</source>
   <translation>déplacer {who}</translation>
  </message>
  <message>
   <source>moved by {count} m</source>
   <translation>recul de {count} m</translation>
  </message>
  <message>
   <source>moves to get a line of fire</source>
   <translation>cherche une ligne de tir</translation>
  </message>
  <message>
   <source>must wear that guard down first</source>
   <translation>doit d’abord user cette garde</translation>
  </message>
  <message>
   <source>my version</source>
   <translation>ma version</translation>
  </message>
  <message>
   <source>name a card</source>
   <translation>nommer une carte</translation>
  </message>
  <message>
   <source>needs more than a round for it</source>
   <translation>a besoin de plus d’un round</translation>
  </message>
  <message>
   <source>needs {total}</source>
   <translation>il faut {total}</translation>
  </message>
  <message>
   <source>neither leads</source>
   <translation>égalité</translation>
  </message>
  <message>
   <source>net successes</source>
   <translation>succès nets</translation>
  </message>
  <message>
   <source>no effect on the dice</source>
   <translation>aucun effet sur les dés</translation>
  </message>
  <message>
   <source>no harm done</source>
   <translation>aucun dégât</translation>
  </message>
  <message>
   <source>no limit</source>
   <translation>sans limite</translation>
  </message>
  <message>
   <source>no one leads</source>
   <translation>à égalité</translation>
  </message>
  <message>
   <source>no target left</source>
   <translation>plus de cible</translation>
  </message>
  <message>
   <source>no weapon</source>
   <translation>sans arme</translation>
  </message>
  <message>
   <source>nobody hits</source>
   <translation>personne ne touche</translation>
  </message>
  <message>
   <source>none</source>
   <translation>aucune</translation>
  </message>
  <message>
   <source>not marked</source>
   <translation>non cochée</translation>
  </message>
  <message>
   <source>not on this map</source>
   <translation>pas sur ce plan</translation>
  </message>
  <message>
   <source>nothing</source>
   <translation>rien</translation>
  </message>
  <message>
   <source>nothing on the action</source>
   <translation>rien sur l’action</translation>
  </message>
  <message>
   <source>one face down</source>
   <translation>une face cachée</translation>
  </message>
  <message>
   <source>one turn to reload</source>
   <translation>un tour pour recharger</translation>
  </message>
  <message>
   <source>only {count} available</source>
   <translation>seulement {count:# disponible|# disponibles}</translation>
  </message>
  <message>
   <source>open a door</source>
   <translation>ouvrir une porte</translation>
  </message>
  <message>
   <source>opens a door that is in the way</source>
   <translation>ouvre une porte qui barre le chemin</translation>
  </message>
  <message>
   <source>opens the guard for the others</source>
   <translation>ouvre la garde pour les autres</translation>
  </message>
  <message>
   <source>or</source>
   <translation>ou</translation>
  </message>
  <message>
   <source>or type the dice or the total…</source>
   <translation>ou saisir les dés, le total…</translation>
  </message>
  <message>
   <source>or type…</source>
   <translation>ou saisir…</translation>
  </message>
  <message>
   <source>other version</source>
   <translation>autre version</translation>
  </message>
  <message>
   <source>our rule</source>
   <translation>notre règle</translation>
  </message>
  <message>
   <source>out of reach</source>
   <translation>trop loin</translation>
  </message>
  <message>
   <source>out of the fight</source>
   <translation>hors combat</translation>
  </message>
  <message>
   <source>panics</source>
   <translation>panique</translation>
  </message>
  <message>
   <source>parried</source>
   <translation>coup paré</translation>
  </message>
  <message>
   <source>parries first, and strikes with the rest</source>
   <translation>pare d’abord, et frappe avec le reste</translation>
  </message>
  <message>
   <source>parries to stay standing</source>
   <translation>pare pour rester debout</translation>
  </message>
  <message>
   <source>parries what comes</source>
   <translation>pare ce qui vient</translation>
  </message>
  <message>
   <source>pass for {count} fighters</source>
   <translation>faire passer {count} combattants</translation>
  </message>
  <message>
   <source>past armour</source>
   <translation>sans armure</translation>
  </message>
  <message>
   <source>peek at {card} of {who}</source>
   <translation>regarder {card} ({who})</translation>
  </message>
  <message>
   <source>picks on the weakest</source>
   <translation>s’en prend au plus faible</translation>
  </message>
  <message>
   <source>picks on {target}, who is hurt</source>
   <translation>s’acharne sur {target}, qui faiblit</translation>
  </message>
  <message>
   <source>picks up “{item}”</source>
   <translation>ramasse « {item} »</translation>
  </message>
  <message>
   <source>pin a note</source>
   <translation>épingler une note</translation>
  </message>
  <message>
   <source>play the NPCs</source>
   <translation>jouer les PNJ</translation>
  </message>
  <message>
   <source>prepare “{name}”</source>
   <translation>préparer « {name} »</translation>
  </message>
  <message>
   <source>purse</source>
   <translation>bourse</translation>
  </message>
  <message>
   <source>put the dice away</source>
   <translation>ranger les dés</translation>
  </message>
  <message>
   <source>put the encounter aside</source>
   <translation>mettre la rencontre de côté</translation>
  </message>
  <message>
   <source>puts away “{item}”</source>
   <translation>rengaine « {item} »</translation>
  </message>
  <message>
   <source>puts everything into the action</source>
   <translation>met tout dans l’action</translation>
  </message>
  <message>
   <source>puts the guard first</source>
   <translation>pense d’abord à sa garde</translation>
  </message>
  <message>
   <source>px each</source>
   <translation>px/case</translation>
  </message>
  <message>
   <source>raise the guards</source>
   <translation>se mettre en garde</translation>
  </message>
  <message>
   <source>raises some guard, and keeps points to act</source>
   <translation>monte un peu sa garde, et conserve des PA pour agir</translation>
  </message>
  <message>
   <source>range {metres} m</source>
   <translation>portée {metres} m</translation>
  </message>
  <message>
   <source>reach {metres} m</source>
   <translation>allonge {metres} m</translation>
  </message>
  <message>
   <source>remove the map’s picture</source>
   <translation>retirer l’image de la carte</translation>
  </message>
  <message>
   <source>rename the campaign</source>
   <translation>renommer la campagne</translation>
  </message>
  <message>
   <source>repair {who}’s gear</source>
   <translation>réparer le matériel ({who})</translation>
  </message>
  <message>
   <source>rescale the map</source>
   <translation>changer l’échelle de la carte</translation>
  </message>
  <message>
   <source>reset the {pile} deck</source>
   <translation>remettre à neuf le paquet de {pile}</translation>
  </message>
  <message>
   <source>reset “{name}”</source>
   <translation>remettre en place « {name} »</translation>
  </message>
  <message>
   <source>resize the board</source>
   <translation>redimensionner le plateau</translation>
  </message>
  <message>
   <source>resolve turn {turn}</source>
   <translation>résoudre le tour {turn}</translation>
  </message>
  <message>
   <source>rest ({who})</source>
   <translation>prendre du repos ({who})</translation>
  </message>
  <message>
   <source>restore gear ({item})</source>
   <translation>restaurer du matériel ({item})</translation>
  </message>
  <message>
   <source>reveal {who}</source>
   <translation>révéler {who}</translation>
  </message>
  <message>
   <source>roll for everyone</source>
   <translation>tout lancer</translation>
  </message>
  <message>
   <source>roll for {count} fighters</source>
   <translation>lancer pour {count} combattants</translation>
  </message>
  <message>
   <source>roll for {who}</source>
   <translation>lancer pour {who}</translation>
  </message>
  <message>
   <source>rounds</source>
   <translation>rounds</translation>
  </message>
  <message>
   <source>rows {first} and {second} mean the same. Keep only one.</source>
   <translation>les lignes {first} et {second} font double emploi. N’en gardez qu’une.</translation>
  </message>
  <message>
   <source>rulebook</source>
   <translation>livre de règles</translation>
  </message>
  <message>
   <source>runs, in a panic</source>
   <translation>fuit, en pleine panique</translation>
  </message>
  <message>
   <source>rushes to strike first</source>
   <translation>se précipite pour frapper d’abord</translation>
  </message>
  <message>
   <source>score {count}</source>
   <translation>score {count}</translation>
  </message>
  <message>
   <source>secret</source>
   <translation>secret</translation>
  </message>
  <message>
   <source>seen through a slit</source>
   <translation>derrière une meurtrière</translation>
  </message>
  <message>
   <source>sees a blow worth its price</source>
   <translation>voit un coup qui vaut son prix</translation>
  </message>
  <message>
   <source>sees no enemy</source>
   <translation>ne voit aucun ennemi</translation>
  </message>
  <message>
   <source>sees that the fight is lost</source>
   <translation>voit que le combat est perdu</translation>
  </message>
  <message>
   <source>seizes an enemy for an ally to strike</source>
   <translation>ceinture un ennemi pour qu’un allié le frappe</translation>
  </message>
  <message>
   <source>set up “{name}”</source>
   <translation>mettre en place « {name} »</translation>
  </message>
  <message>
   <source>set {count} guards</source>
   <translation>régler {count} gardes</translation>
  </message>
  <message>
   <source>set {who}’s tie-break die</source>
   <translation>changer le dé de départage ({who})</translation>
  </message>
  <message>
   <source>set {who}’s {trait} to {value}</source>
   <translation>mettre {trait} à {value} ({who})</translation>
  </message>
  <message>
   <source>sets the side on {target}</source>
   <translation>lance son camp sur {target}</translation>
  </message>
  <message>
   <source>sheathed</source>
   <translation>au fourreau</translation>
  </message>
  <message>
   <source>shields an ally</source>
   <translation>protège un allié</translation>
  </message>
  <message>
   <source>show or hide the hints</source>
   <translation>afficher ou masquer les conseils</translation>
  </message>
  <message>
   <source>show something to the players</source>
   <translation>montrer quelque chose aux joueurs</translation>
  </message>
  <message>
   <source>show the board</source>
   <translation>afficher le plateau</translation>
  </message>
  <message>
   <source>show the map to the players</source>
   <translation>montrer le plan aux joueurs</translation>
  </message>
  <message>
   <source>show the odds</source>
   <translation>afficher les chances</translation>
  </message>
  <message>
   <source>show the traits to the players ({who})</source>
   <translation>montrer les traits aux joueurs ({who})</translation>
  </message>
  <message>
   <source>shows the side whom to attack</source>
   <translation>désigne la cible à son camp</translation>
  </message>
  <message>
   <source>shuffle the {pile} deck</source>
   <translation>mélanger le paquet de {pile}</translation>
  </message>
  <message>
   <source>source text</source>
   <translation>texte d’origine</translation>
  </message>
  <message>
   <source>spend {who}’s Willpower</source>
   <translation>dépenser de la Volonté ({who})</translation>
  </message>
  <message>
   <source>spread the margin</source>
   <translation>répartir la marge</translation>
  </message>
  <message>
   <source>spreads the margin to end it</source>
   <translation>répartit la marge pour en finir</translation>
  </message>
  <message>
   <source>spreads the margin where it weakens most</source>
   <translation>répartit la marge pour affaiblir au mieux</translation>
  </message>
  <message>
   <source>spurs on the allies nearby</source>
   <translation>galvanise les alliés proches</translation>
  </message>
  <message>
   <source>squares, or</source>
   <translation>cases, ou</translation>
  </message>
  <message>
   <source>start the fight</source>
   <translation>lancer le combat</translation>
  </message>
  <message>
   <source>start {who} again</source>
   <translation>recommencer {who}</translation>
  </message>
  <message>
   <source>still standing</source>
   <translation>encore debout</translation>
  </message>
  <message>
   <source>stops {share} of blows</source>
   <translation>arrête {share} des coups</translation>
  </message>
  <message>
   <source>strikes at an open guard</source>
   <translation>profite d’une garde ouverte</translation>
  </message>
  <message>
   <source>strikes while ahead</source>
   <translation>frappe tant que l’avantage est là</translation>
  </message>
  <message>
   <source>success</source>
   <translation>réussite</translation>
  </message>
  <message>
   <source>surrendered</source>
   <translation>a capitulé</translation>
  </message>
  <message>
   <source>take a card face up</source>
   <translation>subir une carte face visible</translation>
  </message>
  <message>
   <source>take a line back from the players</source>
   <translation>retirer une ligne aux joueurs</translation>
  </message>
  <message>
   <source>take away what was shown</source>
   <translation>retirer ce qui est montré</translation>
  </message>
  <message>
   <source>take gear from {who} ({item})</source>
   <translation>retirer du matériel à {who} ({item})</translation>
  </message>
  <message>
   <source>take {who} off the board</source>
   <translation>retirer {who} du plateau</translation>
  </message>
  <message>
   <source>take {who} out of the fight</source>
   <translation>retirer {who} du combat</translation>
  </message>
  <message>
   <source>takes time to place the blow</source>
   <translation>prend le temps d’ajuster son coup</translation>
  </message>
  <message>
   <source>taunts an enemy from afar</source>
   <translation>nargue un ennemi de loin</translation>
  </message>
  <message>
   <source>that name is for a campaign, and a PDF’s ends in .pdf</source>
   <translation>ce nom est celui d’une campagne, et celui d’un PDF se termine par .pdf</translation>
  </message>
  <message>
   <source>the allies’ 10s will explode</source>
   <translation>les 10 des alliés vont exploser</translation>
  </message>
  <message>
   <source>the die, or =total…</source>
   <translation>le dé, ou =total…</translation>
  </message>
  <message>
   <source>the enemy’s 1s will implode</source>
   <translation>les 1 des ennemis vont imploser</translation>
  </message>
  <message>
   <source>the ground</source>
   <translation>le sol</translation>
  </message>
  <message>
   <source>the hold is on</source>
   <translation>la prise tient</translation>
  </message>
  <message>
   <source>the hold slips</source>
   <translation>la prise échoue</translation>
  </message>
  <message>
   <source>the limit is {limit} characters.</source>
   <translation>la limite est de {limit} caractères.</translation>
  </message>
  <message>
   <source>the picture of the blank grid</source>
   <translation>l’image de la grille vierge</translation>
  </message>
  <message>
   <source>the picture of the map “{map}”</source>
   <translation>le fond du plan « {map} »</translation>
  </message>
  <message>
   <source>the picture shown to the players</source>
   <translation>l’image montrée aux joueurs</translation>
  </message>
  <message>
   <source>the players see it</source>
   <translation>les joueurs le voient</translation>
  </message>
  <message>
   <source>the portrait of “{who}”</source>
   <translation>le portrait « {who} »</translation>
  </message>
  <message>
   <source>there are too many of these: the limit is {most}.</source>
   <translation>il y en a trop : la limite est de {most}.</translation>
  </message>
  <message>
   <source>these {count}</source>
   <translation>ces {count} pions</translation>
  </message>
  <message>
   <source>this cell must be filled in.</source>
   <translation>cette cellule doit être remplie.</translation>
  </message>
  <message>
   <source>thrown</source>
   <translation>se lance</translation>
  </message>
  <message>
   <source>throws whatever is at hand</source>
   <translation>lance ce qui lui tombe sous la main</translation>
  </message>
  <message>
   <source>too far ({distance} m, reach {reach} m)</source>
   <translation>trop loin ({distance} m, portée {reach} m)</translation>
  </message>
  <message>
   <source>total typed</source>
   <translation>total saisi</translation>
  </message>
  <message>
   <source>total {count}</source>
   <translation>total {count}</translation>
  </message>
  <message>
   <source>total {count} against {against}</source>
   <translation>total {count} contre {against}</translation>
  </message>
  <message>
   <source>tries to break the hold</source>
   <translation>tente de rompre l’étreinte</translation>
  </message>
  <message>
   <source>tries to throw an enemy down</source>
   <translation>tente de renverser un ennemi</translation>
  </message>
  <message>
   <source>trusts to the guard rather than engage</source>
   <translation>se fie à sa garde plutôt que d’engager</translation>
  </message>
  <message>
   <source>turn over {card} of {who}</source>
   <translation>retourner {card} ({who})</translation>
  </message>
  <message>
   <source>turn {who}</source>
   <translation>orienter {who}</translation>
  </message>
  <message>
   <source>turns</source>
   <translation>tours</translation>
  </message>
  <message>
   <source>turns on a better target</source>
   <translation>se reporte sur une meilleure cible</translation>
  </message>
  <message>
   <source>unconscious</source>
   <translation>sans connaissance</translation>
  </message>
  <message>
   <source>unloaded</source>
   <translation>à recharger</translation>
  </message>
  <message>
   <source>until removed</source>
   <translation>jusqu’à nouvel ordre</translation>
  </message>
  <message>
   <source>up to the Willpower left</source>
   <translation>jusqu’à la Volonté restante</translation>
  </message>
  <message>
   <source>use an area ({shape})</source>
   <translation>utiliser une zone ({shape})</translation>
  </message>
  <message>
   <source>wants a higher guard</source>
   <translation>veut une garde plus haute</translation>
  </message>
  <message>
   <source>wants another exchange</source>
   <translation>veut un autre échange</translation>
  </message>
  <message>
   <source>weakness</source>
   <translation>faiblesse</translation>
  </message>
  <message>
   <source>write in the log</source>
   <translation>écrire dans le journal</translation>
  </message>
  <message>
   <source>write on the map</source>
   <translation>écrire sur la carte</translation>
  </message>
  <message>
   <source>yours</source>
   <translation>maison</translation>
  </message>
  <message>
   <source>{ability} + an Attribute…</source>
   <translation>{ability} + un Attribut…</translation>
  </message>
  <message>
   <source>{attribute} buys no movement: only Dexterity does.</source>
   <translation>Pas de déplacement en {attribute} : seule la Dextérité le permet.</translation>
  </message>
  <message>
   <source>{attribute} does not counter “{action}”.</source>
   <translation>En {attribute}, on ne contre pas « {action} ».</translation>
  </message>
  <message>
   <source>{card}. Click to discard it.</source>
   <translation>{card}. Cliquez pour la défausser.</translation>
  </message>
  <message>
   <source>{chore}: {item}</source>
   <translation>{chore} : {item}</translation>
  </message>
  <message>
   <source>{count:# Disturbance|# Disturbances}</source>
   <translation>{count:# Perturbation|# Perturbations}</translation>
  </message>
  <message>
   <source>{count:# Opening|# Openings} found</source>
   <translation>{count:# Ouverture trouvée|# Ouvertures trouvées}</translation>
  </message>
  <message>
   <source>{count:# Opening|# Openings} · {turns:# turn|# turns}</source>
   <translation>{count:# Ouverture|# Ouvertures} · {turns:# tour|# tours}</translation>
  </message>
  <message>
   <source>{count:# Wound|# Wounds}</source>
   <translation>{count:# Blessure|# Blessures}</translation>
  </message>
  <message>
   <source>{count:# action point|# action points} (AP) to spend each round: {formula}</source>
   <translation>{count:# point d’action|# points d’action} (PA) à dépenser par round : {formula}</translation>
  </message>
  <message>
   <source>{count:# box|# boxes}</source>
   <translation>{count:# case|# cases}</translation>
  </message>
  <message>
   <source>{count:# box|# boxes} of the guard damaged</source>
   <translation>{count:# case de garde abîmée|# cases de garde abîmées}</translation>
  </message>
  <message>
   <source>{count:# card|# cards}</source>
   <translation>{count:# carte|# cartes}</translation>
  </message>
  <message>
   <source>{count:# character|# characters}</source>
   <translation>{count:# personnage|# personnages}</translation>
  </message>
  <message>
   <source>{count:# character|# characters} imported: {who}</source>
   <translation>{count:# personnage importé|# personnages importés} : {who}</translation>
  </message>
  <message>
   <source>{count:# character|# characters} to add</source>
   <translation>{count:# personnage|# personnages} à ajouter</translation>
  </message>
  <message>
   <source>{count:# copy|# copies}</source>
   <translation>{count:# copie|# copies}</translation>
  </message>
  <message>
   <source>{count:# crown|# crowns}</source>
   <translation>{count:# couronne|# couronnes}</translation>
  </message>
  <message>
   <source>{count:# die|# dice}</source>
   <translation>{count:# dé|# dés}</translation>
  </message>
  <message>
   <source>{count:# draw|# draws}, with nobody standing or nobody falling for {limit} {turns}.</source>
   <translation>{count:# nul|# nuls} (plus personne debout, ou personne ne tombe pendant {limit} {turns}).</translation>
  </message>
  <message>
   <source>{count:# fight|# fights}</source>
   <translation>{count:# combat|# combats}</translation>
  </message>
  <message>
   <source>{count:# gets through|# get through}</source>
   <translation>{count:# succès porte|# succès portent}</translation>
  </message>
  <message>
   <source>{count:# inhabitant|# inhabitants}</source>
   <translation>{count:# occupant|# occupants}</translation>
  </message>
  <message>
   <source>{count:# item|# items}</source>
   <translation>{count:# objet|# objets}</translation>
  </message>
  <message>
   <source>{count:# new skill|# new skills}. Untick what is not a skill:</source>
   <translation>{count:# nouvelle compétence|# nouvelles compétences}. Décochez ce qui n’en est pas une :</translation>
  </message>
  <message>
   <source>{count:# point|# points} a dot</source>
   <translation>{count:# point|# points} le rond</translation>
  </message>
  <message>
   <source>{count:# point|# points} of experience to spend</source>
   <translation>{count:# point|# points} d’expérience à dépenser</translation>
  </message>
  <message>
   <source>{count:# round|# rounds}</source>
   <translation>{count:# tour|# tours}</translation>
  </message>
  <message>
   <source>{count:# rule|# rules} broken</source>
   <translation>{count:# entorse|# entorses} aux règles</translation>
  </message>
  <message>
   <source>{count:# success|# successes}</source>
   <translation>{count} succès</translation>
  </message>
  <message>
   <source>{count:# success|# successes} in reserve</source>
   <translation>{count:# succès|# succès} en réserve</translation>
  </message>
  <message>
   <source>{count:# success|# successes} to share out</source>
   <translation>{count:# succès|# succès} à répartir</translation>
  </message>
  <message>
   <source>{count:# success|# successes} would land.</source>
   <translation>{count:# succès passerait|# succès passeraient}.</translation>
  </message>
  <message>
   <source>{count:# turn|# turns} left.</source>
   <translation>Encore {count:# tour|# tours}.</translation>
  </message>
  <message>
   <source>{count:# use|# uses} left</source>
   <translation>encore {count:# fois|# fois}</translation>
  </message>
  <message>
   <source>{count:# weapon is|# weapons are} carried, and the budget allows {most}.</source>
   <translation>La fiche porte {count:# arme|# armes}, et le budget en permet {most}.</translation>
  </message>
  <message>
   <source>{count:# weapon|# weapons} of {most}</source>
   <translation>{count:# arme|# armes} sur {most}</translation>
  </message>
  <message>
   <source>{count:New skill|New skills}: {skills}</source>
   <translation>{count:Nouvelle compétence|Nouvelles compétences} : {skills}</translation>
  </message>
  <message>
   <source>{count} AP</source>
   <translation>{count} PA</translation>
  </message>
  <message>
   <source>{count} AP for Inertia</source>
   <translation>{count} PA d’Inertie</translation>
  </message>
  <message>
   <source>{count} HP</source>
   <translation>{count} PV</translation>
  </message>
  <message>
   <source>{count} XP</source>
   <translation>{count} XP</translation>
  </message>
  <message>
   <source>{count} a round</source>
   <translation>{count} par round</translation>
  </message>
  <message>
   <source>{count} assured</source>
   <translation>{count} acquis</translation>
  </message>
  <message>
   <source>{count} free</source>
   <translation>{count:# libre|# libres}</translation>
  </message>
  <message>
   <source>{count} left</source>
   <translation>reste {count}</translation>
  </message>
  <message>
   <source>{count} left of {most}</source>
   <translation>reste {count} sur {most}</translation>
  </message>
  <message>
   <source>{count} or fewer</source>
   <translation>{count} ou moins</translation>
  </message>
  <message>
   <source>{count} or more</source>
   <translation>{count} ou plus</translation>
  </message>
  <message>
   <source>{count} points, for Willpower and for any dot past a group’s own points. An Ability’s fourth and fifth dots come only from here.</source>
   <translation>{count} points, pour la Volonté et pour tout rond au-delà des points d’un groupe. Eux seuls paient le 4ᵉ et le 5ᵉ rond d’une Capacité.</translation>
  </message>
  <message>
   <source>{count} still to do</source>
   <translation>encore {count} à faire</translation>
  </message>
  <message>
   <source>{count} successes, phenomenal!</source>
   <translation>{count} succès, phénoménal !</translation>
  </message>
  <message>
   <source>{count} taken · falls at {limit}</source>
   <translation>{count} · tombe à {limit}</translation>
  </message>
  <message>
   <source>{count} too many</source>
   <translation>{count} de trop</translation>
  </message>
  <message>
   <source>{count} unspent</source>
   <translation>reste {count}</translation>
  </message>
  <message>
   <source>{count} worn out</source>
   <translation>{count:# usée|# usées}</translation>
  </message>
  <message>
   <source>{deed} · {paid} AP of {cost}</source>
   <translation>{deed} · {paid} PA sur {cost}</translation>
  </message>
  <message>
   <source>{deed} → {target}</source>
   <translation>{deed} → {target}</translation>
  </message>
  <message>
   <source>{deed}: {paid} AP saved up</source>
   <translation>{deed} : {paid} PA d’avance</translation>
  </message>
  <message>
   <source>{degree} Fatigue</source>
   <translation>Fatigue {degree}</translation>
  </message>
  <message>
   <source>{degree} Wound</source>
   <translation>Blessure {degree}</translation>
  </message>
  <message>
   <source>{dice:# die|# dice} to attack · {vitality} HP · {gear}</source>
   <translation>{dice:# dé|# dés} en attaque · {vitality} PV · {gear}</translation>
  </message>
  <message>
   <source>{dice:# die|# dice}, difficulty {difficulty}</source>
   <translation>{dice:# dé|# dés}, difficulté {difficulty}</translation>
  </message>
  <message>
   <source>{dice} · diff. {difficulty}</source>
   <translation>{dice} · diff. {difficulty}</translation>
  </message>
  <message>
   <source>{dice}d6 + {bonus}</source>
   <translation>{dice}d6 + {bonus}</translation>
  </message>
  <message>
   <source>{effect} · 1 turn</source>
   <translation>{effect} · 1 tour</translation>
  </message>
  <message>
   <source>{effect} · {turns:# turn|# turns}</source>
   <translation>{effect} · {turns:# tour|# tours}</translation>
  </message>
  <message>
   <source>{effect}, for {most:# die|# dice} at most</source>
   <translation>{effect}, pour {most:# dé|# dés} au plus</translation>
  </message>
  <message>
   <source>{figure}: {value}</source>
   <translation>{figure} : {value}</translation>
  </message>
  <message>
   <source>{file} already exists, and was left as it is. Choose another name.</source>
   <translation>{file} existe déjà et n’a pas été modifié. Choisissez un autre nom.</translation>
  </message>
  <message>
   <source>{file} cannot be read: {cause}.</source>
   <translation>Impossible de lire {file} : {cause}.</translation>
  </message>
  <message>
   <source>{file} cannot be written while another program has it open. Close it there.</source>
   <translation>Impossible d’écrire {file} tant qu’un autre programme le tient ouvert. Fermez-le dans ce programme.</translation>
  </message>
  <message>
   <source>{file} cannot be written: its folder or its disk is read-only.</source>
   <translation>Impossible d’écrire {file} : son dossier ou son disque est en lecture seule.</translation>
  </message>
  <message>
   <source>{file} cannot be written: the disk is full.</source>
   <translation>Impossible d’écrire {file} : le disque est plein.</translation>
  </message>
  <message>
   <source>{file} cannot be written: {cause}.</source>
   <translation>Impossible d’écrire {file} : {cause}.</translation>
  </message>
  <message>
   <source>{file} does not exist.</source>
   <translation>{file} n’existe pas.</translation>
  </message>
  <message>
   <source>{file} has a header, but no characters under it.</source>
   <translation>{file} a un en-tête, mais aucun personnage en dessous.</translation>
  </message>
  <message>
   <source>{file} has a password. Save a copy without one.</source>
   <translation>{file} est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe.</translation>
  </message>
  <message>
   <source>{file} has been closed.</source>
   <translation>{file} a été fermé.</translation>
  </message>
  <message>
   <source>{file} has cells as far down as row {row}, and the limit is 5,000 rows. Delete them.</source>
   <translation>{file} a des cellules jusqu’à la ligne {row}, et la limite est de 5 000 lignes. Supprimez-les.</translation>
  </message>
  <message>
   <source>{file} has no header: one of its first rows or columns must have a “Name” or “Nom” cell.</source>
   <translation>{file} n’a pas d’en-tête : il faut une cellule « Nom » ou « Name » dans l’une de ses premières lignes ou colonnes.</translation>
  </message>
  <message>
   <source>{file} has no map called {name}.</source>
   <translation>{file} n’a pas de plan nommé {name}.</translation>
  </message>
  <message>
   <source>{file} has one character a column, and its “{row}” row is missing or empty.</source>
   <translation>{file} a un personnage par colonne, et sa ligne « {row} » est absente ou vide.</translation>
  </message>
  <message>
   <source>{file} has too many merged cells: the limit is 100,000 a sheet.</source>
   <translation>{file} a trop de cellules fusionnées : la limite est de 100 000 par feuille.</translation>
  </message>
  <message>
   <source>{file} has too many sheets: the limit is {limit}.</source>
   <translation>{file} a trop de feuilles : la limite est de {limit}.</translation>
  </message>
  <message>
   <source>{file} holds too much: the limit is 100,000 wall segments, and {length} km of them.</source>
   <translation>{file} est trop chargé : la limite est de 100 000 segments de mur, et de {length} km en tout.</translation>
  </message>
  <message>
   <source>{file} is a campaign: import it by itself, to choose what to take.</source>
   <translation>{file} est une campagne : importez-la seule, pour choisir ce que vous en prenez.</translation>
  </message>
  <message>
   <source>{file} is a damaged map: “{field}” is missing or wrong.</source>
   <translation>{file} est une carte abîmée : « {field} » est absent ou incorrect.</translation>
  </message>
  <message>
   <source>{file} is a damaged map: “{field}” is not a finite number, or is far too large.</source>
   <translation>{file} est une carte abîmée : « {field} » n’est pas un nombre fini, ou est bien trop grand.</translation>
  </message>
  <message>
   <source>{file} is a folder or is read-only, and was left as it is. Choose another name.</source>
   <translation>{file} est un dossier ou est en lecture seule, et n’a pas été modifié. Choisissez un autre nom.</translation>
  </message>
  <message>
   <source>{file} is already open in another window or program. Close it there first.</source>
   <translation>{file} est déjà ouvert dans une autre fenêtre ou un autre programme. Fermez-le d’abord.</translation>
  </message>
  <message>
   <source>{file} is damaged or cut short: line {line} is not valid JSON.</source>
   <translation>{file} est endommagé ou tronqué : la ligne {line} n’est pas du JSON valide.</translation>
  </message>
  <message>
   <source>{file} is damaged, and was left as it is.</source>
   <translation>{file} est endommagé, et a été laissé tel quel.</translation>
  </message>
  <message>
   <source>{file} is damaged, or holds something other than text.</source>
   <translation>{file} est endommagé, ou contient autre chose que du texte.</translation>
  </message>
  <message>
   <source>{file} is damaged, or is not an Excel or OpenDocument workbook.</source>
   <translation>{file} est endommagé, ou n’est pas un classeur Excel ou OpenDocument.</translation>
  </message>
  <message>
   <source>{file} is damaged: “{field}” is missing, unknown or wrong. Export the character again.</source>
   <translation>{file} est endommagé : « {field} » est absent, inconnu ou incorrect. Exportez de nouveau le personnage.</translation>
  </message>
  <message>
   <source>{file} is empty.</source>
   <translation>{file} est vide.</translation>
  </message>
  <message>
   <source>{file} is for the {theirs} rules, and this campaign plays {ours}.</source>
   <translation>{file} est fait pour les règles {theirs}, alors que cette campagne se joue avec {ours}.</translation>
  </message>
  <message>
   <source>{file} is neither a Universal VTT map nor a PNG, JPEG or WebP picture.</source>
   <translation>{file} n’est ni une carte Universal VTT, ni une image PNG, JPEG ou WebP.</translation>
  </message>
  <message>
   <source>{file} is nested far too deeply to be a map.</source>
   <translation>{file} est bien trop imbriqué pour être une carte.</translation>
  </message>
  <message>
   <source>{file} is not a kind of file that can be imported ({kinds}).</source>
   <translation>{file} n’est pas un type de fichier à importer ({kinds}).</translation>
  </message>
  <message>
   <source>{file} is not a whole PNG, JPEG, WebP, GIF, BMP, TIFF or AVIF picture.</source>
   <translation>{file} n’est pas une image PNG, JPEG, WebP, GIF, BMP, TIFF ou AVIF complète.</translation>
  </message>
  <message>
   <source>{file} is not an Escarmouche campaign.</source>
   <translation>{file} n’est pas une campagne Escarmouche.</translation>
  </message>
  <message>
   <source>{file} is not an Escarmouche character file.</source>
   <translation>{file} n’est pas un fichier de personnage d’Escarmouche.</translation>
  </message>
  <message>
   <source>{file} is read-only, so play could not be saved. Allow writing, or copy the campaign elsewhere.</source>
   <translation>{file} est en lecture seule : la partie ne pourrait pas être enregistrée. Autorisez l’écriture, ou copiez la campagne ailleurs.</translation>
  </message>
  <message>
   <source>{file} is too large for a portrait: the limit is {limit} megapixels.</source>
   <translation>{file} est trop grand pour un portrait : la limite est de {limit} mégapixels.</translation>
  </message>
  <message>
   <source>{file} is too large for this computer’s memory.</source>
   <translation>{file} est trop grand pour la mémoire de cet ordinateur.</translation>
  </message>
  <message>
   <source>{file} is too large once unpacked: the limit is {limit} MB.</source>
   <translation>{file} est trop volumineux une fois décompressé : la limite est de {limit} Mo.</translation>
  </message>
  <message>
   <source>{file} is too large: the limit is {limit} MB.</source>
   <translation>{file} est trop volumineux : la limite est de {limit} Mo.</translation>
  </message>
  <message>
   <source>{file} is too long: the limit is 5,000 rows.</source>
   <translation>{file} est trop long : la limite est de 5 000 lignes.</translation>
  </message>
  <message>
   <source>{file} is too long: with one character a column, the limit is {limit} rows.</source>
   <translation>{file} est trop long : avec un personnage par colonne, la limite est de {limit} lignes.</translation>
  </message>
  <message>
   <source>{file} is too wide: the limit is {limit} columns.</source>
   <translation>{file} est trop large : la limite est de {limit} colonnes.</translation>
  </message>
  <message>
   <source>{file} measures {width} × {height} m, and the limit is {most} × {most} m.</source>
   <translation>{file} mesure {width} × {height} m, et la limite est de {most} × {most} m.</translation>
  </message>
  <message>
   <source>{file} only names its picture ({path}), which was not opened. Add it with Maps › Picture and scale.</source>
   <translation>{file} ne donne que le nom de son image ({path}), qui n’a pas été ouverte. Ajoutez-la avec Plans › Image et échelle.</translation>
  </message>
  <message>
   <source>{file} was changed or replaced by another program.</source>
   <translation>{file} a été modifié ou remplacé par un autre programme.</translation>
  </message>
  <message>
   <source>{file} was deleted, moved or renamed, or its disk was removed.</source>
   <translation>{file} a été supprimé, déplacé ou renommé, ou son disque a été retiré.</translation>
  </message>
  <message>
   <source>{file} was not written: name a .csv file for the party, a .json file with --character, or a .uvtt file with --map.</source>
   <translation>{file} n’a pas été écrit : indiquez un fichier .csv pour le groupe, un fichier .json avec --character, ou un fichier .uvtt avec --map.</translation>
  </message>
  <message>
   <source>{file} was not written: name a .md or a .pdf file.</source>
   <translation>{file} n’a pas été écrit : indiquez un fichier .md ou .pdf.</translation>
  </message>
  <message>
   <source>{file} was saved by a newer version of Escarmouche. Update the app to open it.</source>
   <translation>{file} a été enregistré par une version plus récente d’Escarmouche. Mettez l’application à jour pour l’ouvrir.</translation>
  </message>
  <message>
   <source>{file} would be written in a campaign’s place. Choose another name.</source>
   <translation>{file} prendrait la place d’une campagne. Choisissez un autre nom.</translation>
  </message>
  <message>
   <source>{file}, line {line}: some letters cannot be read. Save the file again as UTF-8.</source>
   <translation>{file}, ligne {line} : certaines lettres sont illisibles. Réenregistrez le fichier en UTF-8.</translation>
  </message>
  <message>
   <source>{file}, row {row}, column {column}: {cause}</source>
   <translation>{file}, ligne {row}, colonne {column} : {cause}</translation>
  </message>
  <message>
   <source>{file}, row {row}: a quotation mark is never closed, or a cell is far too long.</source>
   <translation>{file}, ligne {row} : un guillemet n’est jamais refermé, ou une cellule est bien trop longue.</translation>
  </message>
  <message>
   <source>{file}, row {row}: the header has no “{column}” column.</source>
   <translation>{file}, ligne {row} : il manque la colonne « {column} » dans l’en-tête.</translation>
  </message>
  <message>
   <source>{file}, row {row}: “{gift}” is not a gift that the app plays, so it is only noted.</source>
   <translation>{file}, ligne {row} : « {gift} » n’est pas un don que l’application applique ; il est seulement noté.</translation>
  </message>
  <message>
   <source>{file}: its picture is damaged, or is not written in base64.</source>
   <translation>{file} : son image est abîmée, ou n’est pas écrite en base64.</translation>
  </message>
  <message>
   <source>{file}: the grid found on it is uncertain. Check it with Maps › Picture and scale › Align the grid.</source>
   <translation>{file} : la grille trouvée est incertaine. Vérifiez-la avec Plans › Image et échelle › Caler la grille.</translation>
  </message>
  <message>
   <source>{file}: the picture carries too much text: the limit is {limit} MB.</source>
   <translation>{file} : l’image contient trop de métadonnées. La limite est de {limit} Mo.</translation>
  </message>
  <message>
   <source>{file}: the picture has {width} × {height} pixels, and the limit is {limit} megapixels.</source>
   <translation>{file} : l’image compte {width} × {height} pixels, et la limite est de {limit} mégapixels.</translation>
  </message>
  <message>
   <source>{file}: the picture is not a PNG, a JPEG, a WebP or an AVIF.</source>
   <translation>{file} : l’image n’est ni un PNG, ni un JPEG, ni un WebP, ni un AVIF.</translation>
  </message>
  <message>
   <source>{file}: the sheet “{sheet}” has no characters for these rules, and is ignored.</source>
   <translation>{file} : la feuille « {sheet} », sans personnage pour ces règles, est ignorée.</translation>
  </message>
  <message>
   <source>{file}: the size of its squares is a guess. Check it with Maps › Picture and scale › Align the grid.</source>
   <translation>{file} : la taille de ses cases est une estimation. Vérifiez-la avec Plans › Image et échelle › Caler la grille.</translation>
  </message>
  <message>
   <source>{file}: the {kind} picture is damaged or cut short.</source>
   <translation>{file} : l’image {kind} est abîmée ou tronquée.</translation>
  </message>
  <message>
   <source>{file}: {count:# door lay|# doors lay} on another, and {count:was|were} merged with it.</source>
   <translation>{file} : {count:# porte en recouvrait|# portes en recouvraient} une autre, et {count:a été fusionnée|ont été fusionnées} avec elle.</translation>
  </message>
  <message>
   <source>{file}: {count:# door lies|# doors lie} off the map, and {count:was|were} left out.</source>
   <translation>{file} : {count:# porte hors du plan|# portes hors du plan} {count:a été écartée|ont été écartées}.</translation>
  </message>
  <message>
   <source>{file}: {count:# piece of wall was|# pieces of wall were} left out: off the map, or of no length.</source>
   <translation>{file} : {count:# pan de mur a été écarté|# pans de mur ont été écartés}, car hors du plan ou de longueur nulle.</translation>
  </message>
  <message>
   <source>{file}: {count:ignored column|ignored columns}: {columns}</source>
   <translation>{file} : {count:colonne ignorée|colonnes ignorées} : {columns}</translation>
  </message>
  <message>
   <source>{file}: {count:ignored heading|ignored headings}: {texts}</source>
   <translation>{file} : {count:intertitre ignoré|intertitres ignorés} : {texts}</translation>
  </message>
  <message>
   <source>{file}: {count:ignored row|ignored rows}: {rows}</source>
   <translation>{file} : {count:ligne ignorée|lignes ignorées} : {rows}</translation>
  </message>
  <message>
   <source>{file}: {count:ignored total|ignored totals}: {texts}</source>
   <translation>{file} : {count:total ignoré|totaux ignorés} : {texts}</translation>
  </message>
  <message>
   <source>{file}: {reason}</source>
   <translation>{file} : {reason}</translation>
  </message>
  <message>
   <source>{first} + {second}</source>
   <translation>{first} + {second}</translation>
  </message>
  <message>
   <source>{first}, and {count} more</source>
   <translation>{first}, et {count} de plus</translation>
  </message>
  <message>
   <source>{gift} ×{rank}</source>
   <translation>{gift} ×{rank}</translation>
  </message>
  <message>
   <source>{group}: {count} points</source>
   <translation>{group} : {count} points</translation>
  </message>
  <message>
   <source>{hazard} on the map ({lasts}).</source>
   <translation>{hazard} sur le plan ({lasts}).</translation>
  </message>
  <message>
   <source>{hazard}: gone from the map.</source>
   <translation>{hazard} : il n’y en a plus sur le plan.</translation>
  </message>
  <message>
   <source>{hero} closes in on {shooter}. To spoil the shot rather than strike, click “Counter” twice in that row.</source>
   <translation>{hero} fond sur {shooter}. Pour dévier le tir plutôt que frapper, cliquez deux fois sur « Contre » dans sa ligne.</translation>
  </message>
  <message>
   <source>{hero} spoils the shot: each counter takes one success away from it. Press Enter to resolve the turn.</source>
   <translation>{hero} dévie le tir : chaque contre lui retire un succès. Appuyez sur Entrée pour résoudre le tour.</translation>
  </message>
  <message>
   <source>{hits} at {difficulty} or more − {cancelled} cancelled = {net}</source>
   <translation>{hits} à {difficulty} ou plus − {cancelled:# annulé|# annulés} = {net}</translation>
  </message>
  <message>
   <source>{item} (on the ground)</source>
   <translation>{item} (au sol)</translation>
  </message>
  <message>
   <source>{item} attacks with {skill}, which is 0.</source>
   <translation>{item} attaque avec la compétence {skill}, qui est à 0.</translation>
  </message>
  <message>
   <source>{item} has more Inertia than the {most} allowed at creation.</source>
   <translation>{item} : l’Inertie dépasse {most}, le maximum à la création.</translation>
  </message>
  <message>
   <source>{item} lies out of reach</source>
   <translation>{item} traîne hors de portée</translation>
  </message>
  <message>
   <source>{item}: to pick it up, one must be on its square or next to it.</source>
   <translation>{item} : pour ramasser un objet, il faut être sur sa case ou juste à côté.</translation>
  </message>
  <message>
   <source>{item}: {protection} Protection, {left} of {wear} Wear</source>
   <translation>{item} : {protection} Protection, {left} Usure sur {wear}</translation>
  </message>
  <message>
   <source>{landed:# success|# successes}</source>
   <translation>{landed} succès</translation>
  </message>
  <message>
   <source>{left} in the deck, {discarded} discarded</source>
   <translation>{left} dans le paquet, {discarded} à la défausse</translation>
  </message>
  <message>
   <source>{main} − {countered} = {landed}</source>
   <translation>{main} − {countered} = {landed}</translation>
  </message>
  <message>
   <source>{main} − {countered} countered + {count} for the Cadre left = {landed}</source>
   <translation>{main} − {countered} en contre + {count} pour la sortie du Cadre = {landed}</translation>
  </message>
  <message>
   <source>{main} − {countered} countered = {landed}</source>
   <translation>{main} − {countered:# contré|# contrés} = {landed}</translation>
  </message>
  <message>
   <source>{main} − {countered} countered − {count} for the gift = {landed}</source>
   <translation>{main} − {countered} en contre − {count} pour le don = {landed}</translation>
  </message>
  <message>
   <source>{metres} m</source>
   <translation>{metres} m</translation>
  </message>
  <message>
   <source>{metres} m · {count:# success|# successes}</source>
   <translation>{metres} m · {count:# succès|# succès}</translation>
  </message>
  <message>
   <source>{modifier} to every roll</source>
   <translation>{modifier} à tous les jets</translation>
  </message>
  <message>
   <source>{name} (copy)</source>
   <translation>{name} (copie)</translation>
  </message>
  <message>
   <source>{name} goes from {least} to {most}, so {value} will not do.</source>
   <translation>{name} va de {least} à {most} : {value} ne convient pas.</translation>
  </message>
  <message>
   <source>{name}, journal</source>
   <translation>{name}, journal</translation>
  </message>
  <message>
   <source>{name}, the players’ journal</source>
   <translation>{name}, journal des joueurs</translation>
  </message>
  <message>
   <source>{name}, {place} of {count}</source>
   <translation>{name}, {place} sur {count}</translation>
  </message>
  <message>
   <source>{name}: back in their places, unhurt.</source>
   <translation>{name} : tous à leur place, indemnes.</translation>
  </message>
  <message>
   <source>{name}: {count}, falls at {most}</source>
   <translation>{name} : {count}, tombe à {most}</translation>
  </message>
  <message>
   <source>{one} or {other}</source>
   <translation>{one} ou {other}</translation>
  </message>
  <message>
   <source>{points:# point|# points} of experience for {who}.</source>
   <translation>{points:# point|# points} d’expérience pour {who}.</translation>
  </message>
  <message>
   <source>{points} AP raise the guard to {level}, the score that a blow must reach</source>
   <translation>{points} PA montent la garde à {level}, le score qu’un coup doit atteindre</translation>
  </message>
  <message>
   <source>{points} AP · {weapon} {skill} · Guard of {guard:# box|# boxes} · {armour}</source>
   <translation>{points} PA · {weapon} {skill} · Garde de {guard:# case|# cases} · {armour}</translation>
  </message>
  <message>
   <source>{points} left</source>
   <translation>reste {points}</translation>
  </message>
  <message>
   <source>{protection} PR · {wear} WE</source>
   <translation>{protection} PR · {wear} US</translation>
  </message>
  <message>
   <source>{reason} Its newest good backup is {backup}</source>
   <translation>{reason} Sa dernière copie de secours en bon état est {backup}</translation>
  </message>
  <message>
   <source>{reason} None of its backups can be read either.</source>
   <translation>{reason} Aucune de ses copies de secours n’est lisible non plus.</translation>
  </message>
  <message>
   <source>{reason}, at the cost of 1 Willpower</source>
   <translation>{reason}, au prix d’un point de Volonté</translation>
  </message>
  <message>
   <source>{rules} is played without cards</source>
   <translation>{rules} se joue sans cartes</translation>
  </message>
  <message>
   <source>{shape}, {size} m · {count} caught</source>
   <translation>{shape}, {size} m · {count} dans la zone</translation>
  </message>
  <message>
   <source>{share} %</source>
   <translation>{share} %</translation>
  </message>
  <message>
   <source>{shooter} is about to draw and shoot, and {hero} rushes in to stop it. Each row below is one fighter’s intention: change any, or press Enter.</source>
   <translation>{shooter} va dégainer et tirer ; {hero} s’élance pour l’en empêcher. Chaque ligne du tableau est l’intention d’un combattant : modifiez-la, ou appuyez sur Entrée.</translation>
  </message>
  <message>
   <source>{side} should win.</source>
   <translation>{side} : la victoire est probable.</translation>
  </message>
  <message>
   <source>{side} win {chance} · a hero falls in {risk}</source>
   <translation>{side} : {chance} de victoires · un héros tombe dans {risk} des cas</translation>
  </message>
  <message>
   <source>{side}: {share} of wins, give or take {margin:# point|# points}.</source>
   <translation>{side} : {share} de victoires, à {margin:# point|# points} près.</translation>
  </message>
  <message>
   <source>{signed} {count:die|dice}</source>
   <translation>{signed} {count:dé|dés}</translation>
  </message>
  <message>
   <source>{size} in all</source>
   <translation>{size} en tout</translation>
  </message>
  <message>
   <source>{size} × {size} m</source>
   <translation>{size} × {size} m</translation>
  </message>
  <message>
   <source>{skill}: {count:# box|# boxes}, Potential {potential}</source>
   <translation>{skill} : {count:# case|# cases}, Potentiel {potential}</translation>
  </message>
  <message>
   <source>{slot}: {who} cannot wear more than {most}.</source>
   <translation>{slot} : {who} ne peut pas en porter plus de {most}.</translation>
  </message>
  <message>
   <source>{source} → {who}: {things}.</source>
   <translation>{source} → {who} : {things}.</translation>
  </message>
  <message>
   <source>{specialities:# speciality|# specialities} · {gifts:# gift|# gifts}</source>
   <translation>{specialities:# spécialité|# spécialités} · {gifts:# don|# dons}</translation>
  </message>
  <message>
   <source>{sum}, brought down to {value}</source>
   <translation>{sum}, ramené à {value}</translation>
  </message>
  <message>
   <source>{text}</source>
   <translation>{text}</translation>
  </message>
  <message>
   <source>{total} successes is more than {dice:# die|# dice} can give.</source>
   <translation>{total} succès, c’est trop pour {dice:# dé|# dés}.</translation>
  </message>
  <message>
   <source>{trait} ({cap} in this gear)</source>
   <translation>{trait} ({cap} en armure)</translation>
  </message>
  <message>
   <source>{trait} is at least {lowest}.</source>
   <translation>{trait} vaut au moins {lowest}.</translation>
  </message>
  <message>
   <source>{trait} is {value}, and may be {most} at most at creation.</source>
   <translation>{trait} est à {value}, pour un maximum de {most} à la création.</translation>
  </message>
  <message>
   <source>{trait} {value}</source>
   <translation>{trait} {value}</translation>
  </message>
  <message>
   <source>{trait}: {usable} of {rating:# die|# dice}</source>
   <translation>{trait} : {usable} sur {rating:# dé|# dés}</translation>
  </message>
  <message>
   <source>{value} is out of range: it must be from {lowest} to {highest}.</source>
   <translation>{value} est hors limites : il faut une valeur de {lowest} à {highest}.</translation>
  </message>
  <message>
   <source>{vitality} HP · Endurance {endurance}</source>
   <translation>{vitality} PV · Endurance {endurance}</translation>
  </message>
  <message>
   <source>{walk} squares can be walked to (# and :), and {sight} are seen (# and .).</source>
   <translation>{walk} cases sont accessibles à pied (# et :), et {sight} sont visibles (# et .).</translation>
  </message>
  <message>
   <source>{weapon}, at skill {skill}: a blow costs {attack} AP, and a move {move}</source>
   <translation>{weapon}, compétence {skill} : un coup coûte {attack} PA, un déplacement {move}</translation>
  </message>
  <message>
   <source>{weapon}: already loaded.</source>
   <translation>{weapon} : l’arme est déjà chargée.</translation>
  </message>
  <message>
   <source>{weapon}: must be reloaded first.</source>
   <translation>{weapon} : il faut d’abord recharger.</translation>
  </message>
  <message>
   <source>{weapon}: not in hand.</source>
   <translation>{weapon} : l’arme n’est pas en main.</translation>
  </message>
  <message>
   <source>{what} × {count}</source>
   <translation>{what} × {count}</translation>
  </message>
  <message>
   <source>{what}: {count:# point|# points} left to spend.</source>
   <translation>{what} : encore {count:# point|# points} à répartir.</translation>
  </message>
  <message>
   <source>{who} (bestiary)</source>
   <translation>{who} (bestiaire)</translation>
  </message>
  <message>
   <source>{who} ({deed}): {outcome}.</source>
   <translation>{who} ({deed}) : {outcome}.</translation>
  </message>
  <message>
   <source>{who} ({deed}): {reason}.</source>
   <translation>{who} ({deed}) : {reason}.</translation>
  </message>
  <message>
   <source>{who} ({words})</source>
   <translation>{who} ({words})</translation>
  </message>
  <message>
   <source>{who} acts at rank {rank}</source>
   <translation>{who} agit au rang {rank}</translation>
  </message>
  <message>
   <source>{who} acts, but cannot strike right now. Pick another action, or press Enter for the highlighted one.</source>
   <translation>{who} a la main, mais ne peut pas frapper pour l’instant. Choisissez une autre action, ou appuyez sur Entrée pour celle qui est mise en avant.</translation>
  </message>
  <message>
   <source>{who} aims at {target}</source>
   <translation>{who} vise {target}</translation>
  </message>
  <message>
   <source>{who} already carries one ({item}).</source>
   <translation>{who} a déjà cette arme ({item}).</translation>
  </message>
  <message>
   <source>{who} already has the initiative in this exchange.</source>
   <translation>{who} a déjà l’initiative dans cet échange.</translation>
  </message>
  <message>
   <source>{who} and {target} are engaged</source>
   <translation>{who} et {target} sont aux prises</translation>
  </message>
  <message>
   <source>{who} and {target} break off, level.</source>
   <translation>{who} et {target} rompent à égalité.</translation>
  </message>
  <message>
   <source>{who} and {target} cross blades again, at rank {rank}.</source>
   <translation>{who} et {target} croisent de nouveau le fer, au rang {rank}.</translation>
  </message>
  <message>
   <source>{who} and {target} draw apart</source>
   <translation>{who} et {target} se séparent</translation>
  </message>
  <message>
   <source>{who} attacks {target}</source>
   <translation>{who} attaque {target}</translation>
  </message>
  <message>
   <source>{who} attacks {target} ({points} AP).</source>
   <translation>{who} attaque {target} ({points} PA).</translation>
  </message>
  <message>
   <source>{who} attacks {target}: {outcome}.</source>
   <translation>{who} attaque {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} braces for the blow</source>
   <translation>{who} s’apprête à encaisser</translation>
  </message>
  <message>
   <source>{who} breaks free, {successes} against {grip}.</source>
   <translation>{who} se libère, {successes} contre {grip}.</translation>
  </message>
  <message>
   <source>{who} can fight again.</source>
   <translation>{who} peut de nouveau se battre.</translation>
  </message>
  <message>
   <source>{who} cannot act more than {metres} m out of the Cadre</source>
   <translation>{who} ne peut pas agir à plus de {metres} m hors de son Cadre</translation>
  </message>
  <message>
   <source>{who} cannot be hit from there: {gap}.</source>
   <translation>Impossible d’atteindre {who} d’ici : {gap}.</translation>
  </message>
  <message>
   <source>{who} cannot get a hold on {target}: one of them was moved.</source>
   <translation>{who} ne peut pas saisir {target} : l’un des deux a été déplacé.</translation>
  </message>
  <message>
   <source>{who} cannot prepare more than one round’s points: {most}.</source>
   <translation>{who} ne peut pas préparer plus que ses points d’un round : {most}.</translation>
  </message>
  <message>
   <source>{who} catches their breath</source>
   <translation>{who} reprend son souffle</translation>
  </message>
  <message>
   <source>{who} changes weapon</source>
   <translation>{who} change d’arme</translation>
  </message>
  <message>
   <source>{who} charges {target}</source>
   <translation>{who} charge {target}</translation>
  </message>
  <message>
   <source>{who} charges {target}: {outcome} in reserve.</source>
   <translation>{who} charge {target} : {outcome} en réserve.</translation>
  </message>
  <message>
   <source>{who} clears {count:# box|# boxes} of {gauge}.</source>
   <translation>{who} efface {count:# case|# cases} de {gauge}.</translation>
  </message>
  <message>
   <source>{who} counter-attacks and engages {target} ({points} AP).</source>
   <translation>{who} contre-attaque et engage {target} ({points} PA).</translation>
  </message>
  <message>
   <source>{who} counters {target}</source>
   <translation>{who} contre {target}</translation>
  </message>
  <message>
   <source>{who} counters {target} with {count:# success|# successes}.</source>
   <translation>{who} contre {target} avec {count} succès.</translation>
  </message>
  <message>
   <source>{who} crosses blades with {target}</source>
   <translation>{who} croise le fer avec {target}</translation>
  </message>
  <message>
   <source>{who} defies the enemy</source>
   <translation>{who} défie l’ennemi</translation>
  </message>
  <message>
   <source>{who} discards {card}.</source>
   <translation>{who} défausse {card}.</translation>
  </message>
  <message>
   <source>{who} dodges this shot, and cannot counter it as well.</source>
   <translation>{who} esquive ce tir, et ne peut pas le contrer en plus.</translation>
  </message>
  <message>
   <source>{who} draws Defence card {number} of {count}. Which is it?</source>
   <translation>{who} tire en Défense, carte {number} sur {count}. Laquelle ?</translation>
  </message>
  <message>
   <source>{who} draws a weapon: {item}.</source>
   <translation>{who} dégaine : {item}.</translation>
  </message>
  <message>
   <source>{who} draws for Defence: {faces}.</source>
   <translation>{who} tire en Défense : {faces}.</translation>
  </message>
  <message>
   <source>{who} draws {card}. Which is it?</source>
   <translation>{who} tire {card}. Laquelle ?</translation>
  </message>
  <message>
   <source>{who} drops: {things}.</source>
   <translation>{who} lâche : {things}.</translation>
  </message>
  <message>
   <source>{who} engages {target}</source>
   <translation>{who} engage {target}</translation>
  </message>
  <message>
   <source>{who} engages · {count} AP</source>
   <translation>{who} engage · {count} PA</translation>
  </message>
  <message>
   <source>{who} fails a test of {skill} against {difficulty}: margin {margin}.</source>
   <translation>{who} rate son test ({skill}) contre {difficulty} : marge {margin}.</translation>
  </message>
  <message>
   <source>{who} fails the feint: margin {margin}.</source>
   <translation>{who} rate sa feinte : marge {margin}.</translation>
  </message>
  <message>
   <source>{who} fails to break free, {successes} against {grip}.</source>
   <translation>{who} ne parvient pas à se libérer, {successes} contre {grip}.</translation>
  </message>
  <message>
   <source>{who} fails to get past {target} (Guard {guard}): margin {margin}.</source>
   <translation>{who} ne passe pas : {target} est en Garde {guard}, marge {margin}.</translation>
  </message>
  <message>
   <source>{who} fails to get past {target}.</source>
   <translation>{who} ne parvient pas à toucher {target}.</translation>
  </message>
  <message>
   <source>{who} feints at {target}</source>
   <translation>{who} feinte {target}</translation>
  </message>
  <message>
   <source>{who} feints at {target}, Complexity {complexity} ({points} AP).</source>
   <translation>{who} feinte {target}, Complexité {complexity} ({points} PA).</translation>
  </message>
  <message>
   <source>{who} fights on, exhausted, and loses 1 Willpower.</source>
   <translation>À bout de souffle, {who} continue et perd 1 en Volonté.</translation>
  </message>
  <message>
   <source>{who} finds no Opening.</source>
   <translation>{who} ne trouve aucune Ouverture.</translation>
  </message>
  <message>
   <source>{who} finds the way taken, and stops after {metres} m.</source>
   <translation>{who} trouve le passage barré et s’arrête après {metres} m.</translation>
  </message>
  <message>
   <source>{who} finds {count:# Opening|# Openings}, to be played by turn {turn}.</source>
   <translation>{who} trouve {count:# Ouverture|# Ouvertures}, à jouer jusqu’au tour {turn}.</translation>
  </message>
  <message>
   <source>{who} finds: {things}.</source>
   <translation>{who} trouve : {things}.</translation>
  </message>
  <message>
   <source>{who} flees</source>
   <translation>{who} prend la fuite</translation>
  </message>
  <message>
   <source>{who} flees.</source>
   <translation>{who} prend la fuite.</translation>
  </message>
  <message>
   <source>{who} gets a hold on {target}.</source>
   <translation>{who} immobilise {target}.</translation>
  </message>
  <message>
   <source>{who} gets back: {item}.</source>
   <translation>{who} récupère : {item}.</translation>
  </message>
  <message>
   <source>{who} gets the better of {target}</source>
   <translation>{who} prend le dessus sur {target}</translation>
  </message>
  <message>
   <source>{who} gets there first ({item})</source>
   <translation>{who} s’en empare avant ({item})</translation>
  </message>
  <message>
   <source>{who} grabs at {target}</source>
   <translation>{who} empoigne {target}</translation>
  </message>
  <message>
   <source>{who} grapples with {target}: {outcome}.</source>
   <translation>{who} empoigne {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} hands back {count:# card|# cards}.</source>
   <translation>{who} rend {count:# carte|# cartes}.</translation>
  </message>
  <message>
   <source>{who} has already aimed for as long as Perception allows.</source>
   <translation>{who} a déjà visé aussi longtemps que sa Perception le permet.</translation>
  </message>
  <message>
   <source>{who} has already rolled.</source>
   <translation>{who} a déjà lancé ses dés.</translation>
  </message>
  <message>
   <source>{who} has enough points to counter-attack. On the right, engage or roll: Enter takes the highlighted one.</source>
   <translation>{who} a assez de points pour contre-attaquer. À droite, engagez ou lancez les dés : Entrée choisit le bouton en évidence.</translation>
  </message>
  <message>
   <source>{who} has no Willpower left, and is at breaking point.</source>
   <translation>{who} n’a plus de Volonté : à bout de nerfs.</translation>
  </message>
  <message>
   <source>{who} has no Willpower left.</source>
   <translation>{who} n’a plus de Volonté.</translation>
  </message>
  <message>
   <source>{who} has no ammunition left ({item}).</source>
   <translation>{who} n’a plus de munitions ({item}).</translation>
  </message>
  <message>
   <source>{who} has no protection: every blow already goes through.</source>
   <translation>{who} n’a aucune protection : tous les coups passent déjà.</translation>
  </message>
  <message>
   <source>{who} has no target left</source>
   <translation>{who} n’a plus de cible</translation>
  </message>
  <message>
   <source>{who} has nothing to roll this turn.</source>
   <translation>{who} n’a pas de jet à faire ce tour-ci.</translation>
  </message>
  <message>
   <source>{who} has nothing to shoot with.</source>
   <translation>{who} n’a pas d’arme de tir.</translation>
  </message>
  <message>
   <source>{who} has only {count:# crown|# crowns}.</source>
   <translation>{who} n’a que {count:# couronne|# couronnes}.</translation>
  </message>
  <message>
   <source>{who} has run out: {item}.</source>
   <translation>{who} a épuisé sa réserve : {item}.</translation>
  </message>
  <message>
   <source>{who} has the initiative, and rolls first.</source>
   <translation>{who} a l’initiative et lance en premier.</translation>
  </message>
  <message>
   <source>{who} has the initiative: the allocation was fixed before the others rolled.</source>
   <translation>{who} a l’initiative : sa répartition a été fixée avant le jet des autres.</translation>
  </message>
  <message>
   <source>{who} has the most free points, and acts. Drag the token onto an enemy to attack, or press Enter for the app’s advice.</source>
   <translation>{who} a le plus de points libres, et agit. Glissez son pion sur un ennemi pour attaquer, ou appuyez sur Entrée pour suivre le conseil de l’application.</translation>
  </message>
  <message>
   <source>{who} has waited too long: the preparation lapses.</source>
   <translation>{who} a trop attendu : sa préparation est perdue.</translation>
  </message>
  <message>
   <source>{who} has yet to choose how to take a card. If you force, the app chooses.</source>
   <translation>{who} doit encore décider du sort d’une carte. Si vous forcez, l’application choisit.</translation>
  </message>
  <message>
   <source>{who} has {count:# marked box|# marked boxes} that this Body does not have. Forcing moves the damage up to the next free box.</source>
   <translation>{who} a {count:# case cochée|# cases cochées} que ce Corps ne permet pas. Forcer reporte les dégâts sur la prochaine case libre.</translation>
  </message>
  <message>
   <source>{who} hits {target}</source>
   <translation>{who} touche {target}</translation>
  </message>
  <message>
   <source>{who} hits {target} through Guard {guard}: margin {margin}.</source>
   <translation>{who} touche {target} malgré sa Garde {guard} : marge {margin}.</translation>
  </message>
  <message>
   <source>{who} hits {target} with whatever is at hand: {outcome}.</source>
   <translation>{who} frappe {target} avec ce qui lui tombe sous la main : {outcome}.</translation>
  </message>
  <message>
   <source>{who} hits {target}: margin {margin}.</source>
   <translation>{who} touche {target} : marge {margin}.</translation>
  </message>
  <message>
   <source>{who} improvises a blow on {target}</source>
   <translation>{who} improvise un coup sur {target}</translation>
  </message>
  <message>
   <source>{who} is already on that square.</source>
   <translation>{who} occupe déjà cette case.</translation>
  </message>
  <message>
   <source>{who} is dazed, and has no action this turn.</source>
   <translation>{who} reprend ses esprits et n’agit pas ce tour-ci.</translation>
  </message>
  <message>
   <source>{who} is engaged, and can only oppose, prepare or break off.</source>
   <translation>En plein engagement, {who} ne peut que s’opposer, préparer ou rompre.</translation>
  </message>
  <message>
   <source>{who} is exhausted and has no Willpower left: going on means panic.</source>
   <translation>{who} n’a plus ni souffle ni Volonté : continuer, c’est paniquer.</translation>
  </message>
  <message>
   <source>{who} is exhausted: going on costs 1 Willpower.</source>
   <translation>{who} est à bout de souffle : continuer coûte 1 en Volonté.</translation>
  </message>
  <message>
   <source>{who} is fighting on another map.</source>
   <translation>{who} se bat sur un autre plan.</translation>
  </message>
  <message>
   <source>{who} is finished, and cannot be started again.</source>
   <translation>{who} : la création est terminée, on ne peut plus repartir de zéro.</translation>
  </message>
  <message>
   <source>{who} is hit</source>
   <translation>{who} encaisse</translation>
  </message>
  <message>
   <source>{who} is immobilised, and cannot move, strike, shoot or counter.</source>
   <translation>{who} ne peut ni bouger, ni frapper, ni tirer, ni contrer avant de se libérer.</translation>
  </message>
  <message>
   <source>{who} is knocked prone.</source>
   <translation>{who} tombe à terre.</translation>
  </message>
  <message>
   <source>{who} is moved {metres} m.</source>
   <translation>{who} se retrouve {metres} m plus loin.</translation>
  </message>
  <message>
   <source>{who} is not engaged.</source>
   <translation>{who} n’est dans aucun engagement.</translation>
  </message>
  <message>
   <source>{who} is not hindered by being too close, through turn {turn}.</source>
   <translation>{who} frappe de près sans malus, jusqu’au tour {turn} inclus.</translation>
  </message>
  <message>
   <source>{who} is not in this fight: bring them in first.</source>
   <translation>{who} ne participe pas à ce combat : passez d’abord par « Renfort ».</translation>
  </message>
  <message>
   <source>{who} is now in the bestiary.</source>
   <translation>{who} figure désormais au bestiaire.</translation>
  </message>
  <message>
   <source>{who} is out of the fight!</source>
   <translation>{who} est hors combat !</translation>
  </message>
  <message>
   <source>{who} is out of the fight, {state}!</source>
   <translation>{who} est hors combat, {state} !</translation>
  </message>
  <message>
   <source>{who} is out of the fight.</source>
   <translation>{who} est hors combat.</translation>
  </message>
  <message>
   <source>{who} is panicking, and can only flee or pass.</source>
   <translation>{who} panique, et ne peut que fuir ou passer son tour.</translation>
  </message>
  <message>
   <source>{who} is prone, and must stand up first.</source>
   <translation>{who} est à terre et doit d’abord se relever.</translation>
  </message>
  <message>
   <source>{who} is sloppy: 1 AP less, and −2 on the test.</source>
   <translation>{who} bâcle son action : 1 PA de moins, et −2 au test.</translation>
  </message>
  <message>
   <source>{who} is too far to be countered</source>
   <translation>{who} est trop loin pour un contre</translation>
  </message>
  <message>
   <source>{who} is unhurt.</source>
   <translation>{who} s’en tire indemne.</translation>
  </message>
  <message>
   <source>{who} is unmoved</source>
   <translation>{who} reste de marbre</translation>
  </message>
  <message>
   <source>{who} joins the fight.</source>
   <translation>{who} rejoint le combat.</translation>
  </message>
  <message>
   <source>{who} keeps a cool head</source>
   <translation>{who} garde la tête froide</translation>
  </message>
  <message>
   <source>{who} keeps hold of {target}</source>
   <translation>{who} ne lâche pas {target}</translation>
  </message>
  <message>
   <source>{who} keeps the point of Willpower after all.</source>
   <translation>{who} garde finalement son point de Volonté.</translation>
  </message>
  <message>
   <source>{who} lays the card face down, thanks to “{gift}” ({left:# use|# uses} left).</source>
   <translation>{who} pose la carte face cachée grâce à « {gift} » (reste {left:# utilisation|# utilisations}).</translation>
  </message>
  <message>
   <source>{who} leads the engagement by {margin}.</source>
   <translation>{who} mène l’engagement de {margin}.</translation>
  </message>
  <message>
   <source>{who} leads {chance}</source>
   <translation>{who} mène à {chance}</translation>
  </message>
  <message>
   <source>{who} leads {target} astray</source>
   <translation>{who} manœuvre {target}</translation>
  </message>
  <message>
   <source>{who} leads {target} on: {outcome}.</source>
   <translation>{who} manœuvre {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} leads: {chance}</source>
   <translation>{who} mène : {chance}</translation>
  </message>
  <message>
   <source>{who} leaves the Cadre: unless all its attacks are countered, each gains a success.</source>
   <translation>{who} sort de son Cadre : à moins de tout contrer, chaque assaillant gagne un succès.</translation>
  </message>
  <message>
   <source>{who} leaves the fight.</source>
   <translation>{who} quitte le combat.</translation>
  </message>
  <message>
   <source>{who} looks at {card} before it takes effect.</source>
   <translation>{who} regarde {card} avant d’en subir l’effet.</translation>
  </message>
  <message>
   <source>{who} looks for a gap in {target}’s defence: {outcome}.</source>
   <translation>{who} cherche la faille chez {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} looks over the gear of {target}</source>
   <translation>{who} jauge l’équipement que porte {target}</translation>
  </message>
  <message>
   <source>{who} loses the momentum of the charge.</source>
   <translation>{who} perd l’élan de sa charge.</translation>
  </message>
  <message>
   <source>{who} loses the {points} AP saved up.</source>
   <translation>{who} perd son avance de {points} PA.</translation>
  </message>
  <message>
   <source>{who} may only save up for an action that costs more than a whole round.</source>
   <translation>{who} ne peut payer d’avance qu’une action plus chère qu’un round entier.</translation>
  </message>
  <message>
   <source>{who} may roll for that once a turn, with the gift.</source>
   <translation>{who} ne peut faire ce jet qu’une fois par tour, et avec le don.</translation>
  </message>
  <message>
   <source>{who} mends the guard</source>
   <translation>{who} refait sa garde</translation>
  </message>
  <message>
   <source>{who} mends the guard ({points} AP): Guard {guard}.</source>
   <translation>{who} ramène sa garde à {guard} ({points} PA).</translation>
  </message>
  <message>
   <source>{who} moves</source>
   <translation>{who} se déplace</translation>
  </message>
  <message>
   <source>{who} moves {metres} m ({points} AP).</source>
   <translation>{who} se déplace de {metres} m ({points} PA).</translation>
  </message>
  <message>
   <source>{who} moves {metres} m.</source>
   <translation>{who} se déplace de {metres} m.</translation>
  </message>
  <message>
   <source>{who} needs a target.</source>
   <translation>Il faut une cible à {who}.</translation>
  </message>
  <message>
   <source>{who} no longer holds {target}.</source>
   <translation>{who} ne retient plus {target}.</translation>
  </message>
  <message>
   <source>{who} on {target} ({deed}): {outcome}.</source>
   <translation>{who} sur {target} ({deed}) : {outcome}.</translation>
  </message>
  <message>
   <source>{who} opens a door.</source>
   <translation>{who} ouvre une porte.</translation>
  </message>
  <message>
   <source>{who} outwits {target}, whose guard takes {boxes:# damaged box|# damaged boxes}.</source>
   <translation>{who} trompe {target} : {boxes:# case de garde abîmée|# cases de garde abîmées}.</translation>
  </message>
  <message>
   <source>{who} panics!</source>
   <translation>{who} panique !</translation>
  </message>
  <message>
   <source>{who} passes</source>
   <translation>{who} passe</translation>
  </message>
  <message>
   <source>{who} passes a test of {skill} against {difficulty}: margin {margin}.</source>
   <translation>{who} réussit son test ({skill}) contre {difficulty} : marge {margin}.</translation>
  </message>
  <message>
   <source>{who} passes, keeping {points} AP.</source>
   <translation>{who} passe et conserve {points} PA.</translation>
  </message>
  <message>
   <source>{who} picks up a weapon</source>
   <translation>{who} ramasse une arme</translation>
  </message>
  <message>
   <source>{who} picks up nothing: {reason}.</source>
   <translation>{who} ne ramasse rien : {reason}.</translation>
  </message>
  <message>
   <source>{who} picks up: {item}</source>
   <translation>{who} ramasse : {item}</translation>
  </message>
  <message>
   <source>{who} picks up: {item}.</source>
   <translation>{who} ramasse : {item}.</translation>
  </message>
  <message>
   <source>{who} plays {count:# Opening|# Openings}.</source>
   <translation>{who} joue {count:# Ouverture|# Ouvertures}.</translation>
  </message>
  <message>
   <source>{who} prepares</source>
   <translation>{who} se prépare</translation>
  </message>
  <message>
   <source>{who} prepares: +{bonus} on the next test.</source>
   <translation>{who} se prépare : +{bonus} au prochain test.</translation>
  </message>
  <message>
   <source>{who} pushes {target}: {outcome}.</source>
   <translation>{who} pousse {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} puts down: {things}.</source>
   <translation>{who} pose : {things}.</translation>
  </message>
  <message>
   <source>{who} raises the guard</source>
   <translation>{who} monte sa garde</translation>
  </message>
  <message>
   <source>{who} raises the guard ({points} AP): Guard {guard}.</source>
   <translation>{who} monte sa garde à {guard} ({points} PA).</translation>
  </message>
  <message>
   <source>{who} raises {trait} to {level}, for {price:# point|# points} of experience.</source>
   <translation>{who} passe à {level} en {trait}, pour {price:# point|# points} d’expérience.</translation>
  </message>
  <message>
   <source>{who} recovers {count:# Opening|# Openings} left unused.</source>
   <translation>{who} récupère {count:# Ouverture inutilisée|# Ouvertures inutilisées}.</translation>
  </message>
  <message>
   <source>{who} regains 1 Willpower.</source>
   <translation>{who} regagne 1 en Volonté.</translation>
  </message>
  <message>
   <source>{who} reloads</source>
   <translation>{who} recharge</translation>
  </message>
  <message>
   <source>{who} reloads: {item}.</source>
   <translation>{who} recharge : {item}.</translation>
  </message>
  <message>
   <source>{who} repairs: {item}.</source>
   <translation>{who} répare : {item}.</translation>
  </message>
  <message>
   <source>{who} rests: Endurance {endurance}.</source>
   <translation>{who} reprend son souffle : Endurance {endurance}.</translation>
  </message>
  <message>
   <source>{who} rolls for the purse: {total} × {factor} = {crowns:# crown|# crowns}.</source>
   <translation>{who} tire sa bourse : {total} × {factor} = {crowns:# couronne|# couronnes}.</translation>
  </message>
  <message>
   <source>{who} rolls for the purse: {total}.</source>
   <translation>{who} tire sa bourse : {total}.</translation>
  </message>
  <message>
   <source>{who} rolls {what}</source>
   <translation>{who} tente {what}</translation>
  </message>
  <message>
   <source>{who} runs for it</source>
   <translation>{who} détale</translation>
  </message>
  <message>
   <source>{who} rushes in</source>
   <translation>{who} se précipite</translation>
  </message>
  <message>
   <source>{who} rushes to rank {rank}, which takes {points} of the action’s AP.</source>
   <translation>{who} se précipite au rang {rank}, pour {points} PA compris dans l’action.</translation>
  </message>
  <message>
   <source>{who} saves up ({deed}): {paid} AP of {cost}.</source>
   <translation>{who} paie d’avance ({deed}) : {paid} PA sur {cost}.</translation>
  </message>
  <message>
   <source>{who} sees: “{face}”</source>
   <translation>{who} découvre : « {face} »</translation>
  </message>
  <message>
   <source>{who} sheathes: {item}.</source>
   <translation>{who} rengaine : {item}.</translation>
  </message>
  <message>
   <source>{who} shoots at {target}</source>
   <translation>{who} tire sur {target}</translation>
  </message>
  <message>
   <source>{who} shoots at {target}: {outcome}.</source>
   <translation>{who} tire sur {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} shoves {target}</source>
   <translation>{who} repousse {target}</translation>
  </message>
  <message>
   <source>{who} shows some panache: {outcome}.</source>
   <translation>{who} y va au panache : {outcome}.</translation>
  </message>
  <message>
   <source>{who} shrugs off one Wound.</source>
   <translation>{who} encaisse une Blessure sans broncher.</translation>
  </message>
  <message>
   <source>{who} sizes up {target}</source>
   <translation>{who} jauge {target}</translation>
  </message>
  <message>
   <source>{who} slips out of the hold: it had to beat Strength {strength}.</source>
   <translation>{who} échappe à l’étreinte : il fallait dépasser sa Force de {strength}.</translation>
  </message>
  <message>
   <source>{who} spends 1 Willpower for one more success.</source>
   <translation>{who} dépense 1 en Volonté pour un succès de plus.</translation>
  </message>
  <message>
   <source>{who} spurs the others on</source>
   <translation>{who} galvanise les siens</translation>
  </message>
  <message>
   <source>{who} stands firm</source>
   <translation>{who} tient bon</translation>
  </message>
  <message>
   <source>{who} stands up.</source>
   <translation>{who} se relève.</translation>
  </message>
  <message>
   <source>{who} stays on the defensive</source>
   <translation>{who} reste sur la défensive</translation>
  </message>
  <message>
   <source>{who} stays put</source>
   <translation>{who} ne bouge pas</translation>
  </message>
  <message>
   <source>{who} strikes {target}</source>
   <translation>{who} frappe {target}</translation>
  </message>
  <message>
   <source>{who} strikes {target}: {outcome}.</source>
   <translation>{who} frappe {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} struggles</source>
   <translation>{who} se débat</translation>
  </message>
  <message>
   <source>{who} struggles: {outcome}.</source>
   <translation>{who} se débat : {outcome}.</translation>
  </message>
  <message>
   <source>{who} studies {target}: {outcome}.</source>
   <translation>{who} jauge {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} suffers: {condition}.</source>
   <translation>{who} subit : {condition}.</translation>
  </message>
  <message>
   <source>{who} surrenders</source>
   <translation>{who} se rend</translation>
  </message>
  <message>
   <source>{who} surrenders.</source>
   <translation>{who} se rend.</translation>
  </message>
  <message>
   <source>{who} takes a blow of {hits:# success|# successes}.</source>
   <translation>{who} reçoit un coup à {hits} succès.</translation>
  </message>
  <message>
   <source>{who} takes {card}, face down.</source>
   <translation>{who} prend {card}, face cachée.</translation>
  </message>
  <message>
   <source>{who} takes {card}: “{face}”.</source>
   <translation>{who} prend {card} : « {face} ».</translation>
  </message>
  <message>
   <source>{who} takes {count} Disturbances: {faces}.</source>
   <translation>{who} prend {count} Perturbations : {faces}.</translation>
  </message>
  <message>
   <source>{who} takes {count} Wounds: {faces}.</source>
   <translation>{who} prend {count} Blessures : {faces}.</translation>
  </message>
  <message>
   <source>{who} takes, from this blow</source>
   <translation>Ce que {who} subit de ce coup</translation>
  </message>
  <message>
   <source>{who} takes: {marks}.</source>
   <translation>{who} subit : {marks}.</translation>
  </message>
  <message>
   <source>{who} taunts {target}</source>
   <translation>{who} provoque {target}</translation>
  </message>
  <message>
   <source>{who} throws something at {target}</source>
   <translation>{who} lance quelque chose sur {target}</translation>
  </message>
  <message>
   <source>{who} throws something at {target}: {outcome}.</source>
   <translation>{who} lance un objet sur {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} tries something</source>
   <translation>{who} tente quelque chose</translation>
  </message>
  <message>
   <source>{who} tries to knock {target} down: {outcome}.</source>
   <translation>{who} tente de renverser {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} tries {traits}: {dice:# die|# dice}, difficulty {difficulty}.</source>
   <translation>{who} tente {traits} : {dice:# dé|# dés}, difficulté {difficulty}.</translation>
  </message>
  <message>
   <source>{who} trips {target}</source>
   <translation>{who} bouscule {target}</translation>
  </message>
  <message>
   <source>{who} turns over {card}. Which is it?</source>
   <translation>{who} retourne {card}. Laquelle ?</translation>
  </message>
  <message>
   <source>{who} turns over {card}: “{face}”.</source>
   <translation>{who} retourne {card} : « {face} ».</translation>
  </message>
  <message>
   <source>{who} unsettles {target}: {outcome}.</source>
   <translation>{who} déstabilise {target} : {outcome}.</translation>
  </message>
  <message>
   <source>{who} uses a gift: “{gift}”.</source>
   <translation>{who} fait jouer un don : « {gift} ».</translation>
  </message>
  <message>
   <source>{who} uses: {item} ({note}).</source>
   <translation>{who} utilise : {item} ({note}).</translation>
  </message>
  <message>
   <source>{who} uses: {item}.</source>
   <translation>{who} utilise : {item}.</translation>
  </message>
  <message>
   <source>{who} watches {target} for an opening</source>
   <translation>{who} cherche une ouverture chez {target}</translation>
  </message>
  <message>
   <source>{who} winds up</source>
   <translation>{who} prend son élan</translation>
  </message>
  <message>
   <source>{who} would be hurt here {chance} of the time, if all struck unopposed.</source>
   <translation>Ici, {who} subirait une blessure dans {chance} des cas si tous frappaient sans être contrés.</translation>
  </message>
  <message>
   <source>{who} would be left outside the board.</source>
   <translation>{who} se retrouverait hors du plateau.</translation>
  </message>
  <message>
   <source>{who} {deeds} ({points} AP).</source>
   <translation>{who} {deeds} ({points} PA).</translation>
  </message>
  <message>
   <source>{who} {deeds}.</source>
   <translation>{who} {deeds}.</translation>
  </message>
  <message>
   <source>{who} {reason}.</source>
   <translation>{who} {reason}.</translation>
  </message>
  <message>
   <source>{who}: {condition} ({lasts}).</source>
   <translation>{who} : {condition} ({lasts}).</translation>
  </message>
  <message>
   <source>{who}: {deed} → {target}</source>
   <translation>{who} : {deed} → {target}</translation>
  </message>
  <message>
   <source>{who}: {reason}</source>
   <translation>{who} : {reason}</translation>
  </message>
  <message>
   <source>{who}: {result}</source>
   <translation>{who} : {result}</translation>
  </message>
  <message>
   <source>{who}: {result} ({faces})</source>
   <translation>{who} : {result} ({faces})</translation>
  </message>
  <message>
   <source>{who}: {what}</source>
   <translation>{who} : {what}</translation>
  </message>
  <message>
   <source>{who}: {what} ({points} AP)</source>
   <translation>{who} : {what} ({points} PA)</translation>
  </message>
  <message>
   <source>{who}: “{condition}” ends.</source>
   <translation>{who} : « {condition} » prend fin.</translation>
  </message>
  <message>
   <source>{who}’s action is not finished yet.</source>
   <translation>{who} n’a pas fini son action.</translation>
  </message>
  <message>
   <source>{who}’s attack</source>
   <translation>attaque ({who})</translation>
  </message>
  <message>
   <source>{who}’s counter-attack</source>
   <translation>contre-attaque ({who})</translation>
  </message>
  <message>
   <source>{who}’s feint</source>
   <translation>feinte ({who})</translation>
  </message>
  <message>
   <source>{who}’s guard has no damage to mend.</source>
   <translation>{who} n’a aucune case de garde à réparer.</translation>
  </message>
  <message>
   <source>{who}’s guard is already full.</source>
   <translation>{who} a déjà sa garde pleine.</translation>
  </message>
  <message>
   <source>{who}’s guard is broken!</source>
   <translation>{who} a sa garde brisée !</translation>
  </message>
  <message>
   <source>{who}’s guard is broken: it must be mended before it is filled.</source>
   <translation>{who} a sa garde brisée : il faut la réparer avant de la remplir.</translation>
  </message>
  <message>
   <source>{who}’s pass</source>
   <translation>passer ({who})</translation>
  </message>
  <message>
   <source>{who}’s preparation</source>
   <translation>préparation ({who})</translation>
  </message>
  <message>
   <source>{who}’s rush</source>
   <translation>action précipitée ({who})</translation>
  </message>
  <message>
   <source>{who}’s saving up</source>
   <translation>paiement d’avance ({who})</translation>
  </message>
  <message>
   <source>{width} × {height} m</source>
   <translation>{width} × {height} m</translation>
  </message>
  <message>
   <source>“+1 die” cards</source>
   <translation>Cartes « +1 dé »</translation>
  </message>
  <message>
   <source>“{action}” is not done with {attribute}.</source>
   <translation>« {action} » ne se fait pas en {attribute}.</translation>
  </message>
  <message>
   <source>“{action}” is rolled with {attribute} + {ability}.</source>
   <translation>« {action} » se lance en {attribute} + {ability}.</translation>
  </message>
  <message>
   <source>“{action}” spends its successes on counters and movement only.</source>
   <translation>Avec « {action} », les succès ne servent qu’à contrer et à se déplacer.</translation>
  </message>
  <message>
   <source>“{face}”</source>
   <translation>« {face} »</translation>
  </message>
  <message>
   <source>“{gift}” can be taken {times:once|# times} at most.</source>
   <translation>« {gift} » se prend {times:une seule fois|# fois au plus}.</translation>
  </message>
  <message>
   <source>“{gift}” needs {trait} {needed}.</source>
   <translation>« {gift} » demande {needed} en {trait}.</translation>
  </message>
  <message>
   <source>“{item}” cannot be deleted: it is what a character with nothing falls back on.</source>
   <translation>Impossible de supprimer « {item} » : c’est ce qui reste à qui n’a rien.</translation>
  </message>
  <message>
   <source>“{item}” is carried by {who}. Forcing takes it off their sheets.</source>
   <translation>« {item} » équipe encore {who}. Forcer retire ce matériel des fiches.</translation>
  </message>
  <message>
   <source>“{item}” is not among this character’s weapons.</source>
   <translation>« {item} » ne figure pas parmi les armes de ce personnage.</translation>
  </message>
  <message>
   <source>“{name}” has no room for all the tokens, so it waits in the Maps menu.</source>
   <translation>« {name} » n’a pas la place pour tous les pions : elle attend dans le menu Plans.</translation>
  </message>
  <message>
   <source>“{name}” is already the name of other gear ({item}). Two cannot share a name, since spreadsheets find gear by it.</source>
   <translation>Le nom « {name} » est déjà pris ({item}). Il doit être unique, car c’est par lui qu’un tableur désigne le matériel.</translation>
  </message>
  <message>
   <source>“{value}” could be more than one thing. Spell it exactly, or rename one of them.</source>
   <translation>« {value} » peut désigner plusieurs choses. Écrivez le nom exact, ou renommez l’une d’elles.</translation>
  </message>
  <message>
   <source>“{value}” does not name its trait. Write it as in “Melee: swords”.</source>
   <translation>« {value} » n’indique pas son trait. Écrivez par exemple « Mêlée : épées ».</translation>
  </message>
  <message>
   <source>“{value}” has no header. Name the column, or put quotes around text that contains the separator.</source>
   <translation>« {value} » n’a pas d’en-tête. Nommez la colonne, ou mettez entre guillemets le texte qui contient le séparateur.</translation>
  </message>
  <message>
   <source>“{value}” is not a plain whole number.</source>
   <translation>« {value} » n’est pas un simple nombre entier.</translation>
  </message>
  <message>
   <source>“{value}” is not known here. The nearest name is “{nearest}”.</source>
   <translation>« {value} » est inconnu ici. Le nom le plus proche est « {nearest} ».</translation>
  </message>
  <message>
   <source>“{word}” is not a face of a d{sides}. Type faces such as 6 4 1, or just the total.</source>
   <translation>« {word} » n’est pas une face de d{sides}. Saisissez les faces, comme 6 4 1, ou juste le total.</translation>
  </message>
  <message>
   <source>“−1 die” cards</source>
   <translation>Cartes « −1 dé »</translation>
  </message>
  <message>
   <source>… The rest of the notes is in the app.</source>
   <translation>… La suite des notes est dans l’application.</translation>
  </message>
  <message>
   <source>… and {count} more</source>
   <translation>… et {count} de plus</translation>
  </message>
  <message>
   <source>−1 die</source>
   <translation>−1 dé</translation>
  </message>
  <message>
   <source>−1 difficulty when an ally fights the same target.</source>
   <translation>−1 à la difficulté quand un allié combat la même cible.</translation>
  </message>
  <message>
   <source>−1 for being sloppy</source>
   <translation>−1 pour l’avoir bâclée</translation>
  </message>
  <message>
   <source>−{count:# Opening|# Openings} from “{gift}”</source>
   <translation>−{count:# Ouverture|# Ouvertures} grâce à « {gift} »</translation>
  </message>
  <message>
   <source>−{count:# die|# dice}</source>
   <translation>−{count:# dé|# dés}</translation>
  </message>
  <message>
   <source>−{count} already saved up</source>
   <translation>−{count} d’avance</translation>
  </message>
  <message>
   <source>✓ Saved</source>
   <translation>✓ Enregistré</translation>
  </message>
 </context>
</TS>
