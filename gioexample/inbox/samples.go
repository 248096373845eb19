package inbox

import (
	"fmt"
	"image/color"

	"github.com/brio-anim/brio/gioexample/ui"
)

// message is the data of one mail in the inbox.
type message struct {
	from, subject, text string
	// age is in minutes.
	age   int
	color color.NRGBA
}

var folderNames = []string{"Primary", "Projects", "Updates"}

// sampleMail is made up, and so are its senders.
var sampleMail = [][]message{
	{
		{"Harbour Ferries", "Your crossing on Saturday", "Boarding opens at 8:40 from pier 3. Bicycles travel free, and the café opens once we have left the harbour.", 4, ui.Teal},
		{"Orchard Books", "Your order is ready", "The atlas you asked for has come in. We will keep it behind the counter until the end of the month.", 26, ui.Coral},
		{"City Library", "Two loans are due soon", "Renew them online, or bring them to any branch. Nobody is waiting for either.", 58, ui.Indigo},
		{"Allotment Society", "Seed swap this Sunday", "Bring labelled envelopes and a mug. We have far too many runner beans again.", 130, ui.Amber},
		{"Night Trains", "Your sleeper is confirmed", "Coach 12, berth 41. Breakfast is served half an hour before arrival.", 300, ui.Indigo},
		{"Bakery Club", "This week: rye and caraway", "Loaves are out of the oven at seven. Tell us by Thursday if you are away.", 540, ui.Coral},
		{"Weather Desk", "Frost expected overnight", "Clear skies will take it to minus three. Cover anything tender.", 900, ui.Teal},
		{"Film Circle", "Vote for next month's film", "The shortlist has three comedies and one very long documentary about bridges.", 1300, ui.Amber},
		{"Recycling Centre", "New hours for the winter", "From next month the gates close at four. Garden waste is still taken on Saturdays.", 1600, ui.Teal},
		{"Community Choir", "Rehearsal moves to the hall", "The church roof is being mended. Bring a pencil, and something warm.", 2900, ui.Indigo},
		{"Cycle Workshop", "Time for a service", "It has been a year since we saw your bicycle. Mornings are quietest.", 4400, ui.Coral},
		{"Swimming Baths", "The big pool opens again", "The tiles are new and the water is as cold as ever. Lanes can be booked from Monday.", 5900, ui.Teal},
	},
	{
		{"Build Server", "Main is green again", "All checks passed on the latest commit.", 12, ui.Teal},
		{"Design Review", "Notes on the drawer", "It should be possible to change your mind halfway. Use a spring.", 95, ui.Indigo},
		{"Release Desk", "Freeze starts on Monday", "Only fixes from then on, please.", 410, ui.Coral},
	},
	{
		{"Parcel Point", "Delivered to your locker", "Use the code in the app within three days.", 33, ui.Amber},
		{"Energy Co-op", "Your panels in review", "A sunny month: you made a fifth more than you used.", 720, ui.Teal},
	},
}

var incomingMail = []message{
	{"Museum Friends", "Late opening on Friday", "The clock gallery stays open until ten.", 0, ui.Indigo},
	{"Running Club", "New route on Tuesday", "Flat, well lit, and a little shorter than last week.", 0, ui.Coral},
	{"Repair Café", "Your lamp is mended", "It was only the switch. Collect it any afternoon.", 0, ui.Teal},
}

var quickReplies = [...]string{
	"Thanks, see you then", "Sorry, I can't make it", "That sounds good", "Could you tell me more?",
	"I will look into it", "Let me check my diary", "Is another day possible?", "Count me in",
	"Not this time, thank you", "I will call you tomorrow", "Please send the details", "Received, with thanks",
	"I am on my way", "Could it wait a week?", "That is good news", "Please take me off the list",
}

func ago(minutes int) string {
	switch {
	case minutes == 0:
		return "now"
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes < 24*60:
		return fmt.Sprintf("%d h", minutes/60)
	}
	return fmt.Sprintf("%d d", minutes/(24*60))
}
